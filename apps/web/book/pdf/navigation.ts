// Bookmarks and links, for reading on a screen.
import { type PDFArray, type PDFDocument, PDFHexString, PDFName, type PDFRef } from "@cantoo/pdf-lib";
import type { Bookmark, Item } from "../page.js";
import { short } from "./outline.js";

const destination = (document: PDFDocument, page: number): PDFArray =>
  document.context.obj([document.getPage(page - 1).ref, "Fit"]);

export function addBookmarks(document: PDFDocument, bookmarks: readonly Bookmark[]): void {
  if (bookmarks.length === 0) return;
  const { context, catalog } = document;
  const add = (siblings: readonly Bookmark[], parent: PDFRef): { First?: PDFRef; Last?: PDFRef } => {
    const refs = siblings.map(() => context.nextRef());
    siblings.forEach(({ title, page, children = [] }, at) => {
      const place = { Parent: parent, Prev: refs[at - 1], Next: refs[at + 1], ...add(children, refs[at]) };
      const entry = { Title: PDFHexString.fromText(title), Dest: destination(document, page), ...place };
      // A negative count shows the children folded away.
      context.assign(refs[at], context.obj({ ...entry, Count: -children.length || undefined }));
    });
    return { First: refs[0], Last: refs.at(-1) };
  };
  const root = context.nextRef();
  context.assign(root, context.obj({ Type: "Outlines", Count: bookmarks.length, ...add(bookmarks, root) }));
  catalog.set(PDFName.of("Outlines"), root);
}

/** A PDF's addresses are ASCII. In hexadecimal, their brackets need no escapes. */
const addressOf = (link: string): PDFHexString =>
  PDFHexString.of(Array.from(new URL(link).href, (character) => character.charCodeAt(0).toString(16)).join(""));

export function addLinks(document: PDFDocument, index: number, items: readonly Item[]): void {
  const [{ context }, page] = [document, document.getPage(index)];
  const links = items
    .filter((item) => item.kind === "link")
    .map(({ box: { left, top, width, height }, to }) => {
      const bottom = page.getHeight() - top - height;
      const Rect = [left, bottom, left + width, bottom + height].map(short);
      const target =
        typeof to === "number" ? { Dest: destination(document, to) } : { A: { S: "URI", URI: addressOf(to) } };
      return context.register(context.obj({ Type: "Annot", Subtype: "Link", Rect, Border: [0, 0, 0], ...target }));
    });
  if (links.length > 0) page.node.set(PDFName.of("Annots"), context.obj(links));
}
