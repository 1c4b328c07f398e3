import { PDFDocument, PDFName, type PDFRef } from "@cantoo/pdf-lib";
import type { Pages } from "../page.js";
import { contentOf, type EmbedPicture } from "./content.js";
import { embedFonts } from "./embed.js";
import type { Fonts } from "./fonts.js";
import { marksOf } from "./marks.js";
import { addBookmarks, addLinks } from "./navigation.js";
import { short } from "./outline.js";

export interface WriteOptions {
  /** Called and awaited after each page. To stop the writing, throw. */
  readonly onPage?: (done: number, total: number) => void | Promise<void>;
}

/** The file holds no date and nothing random, so the same pages give the same bytes. */
export async function writePdf(book: Pages, fonts: Fonts, { onPage }: WriteOptions = {}): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  if (book.title) document.setTitle(book.title, { showInWindowTitleBar: true });
  if (book.author) document.setAuthor(book.author);
  if (book.language) document.setLanguage(book.language);
  if (book.creator) document.setCreator(book.creator);

  const { context } = document;
  const { encode, finish } = await embedFonts(context, fonts);
  const pictures: Record<string, PDFRef> = {};
  const embed: EmbedPicture = ({ width, height, channels, data }) => {
    const key = `P${Object.keys(pictures).length}`;
    const format = { ColorSpace: channels === 1 ? "DeviceGray" : "DeviceRGB", BitsPerComponent: 8 };
    const image = { Type: "XObject", Subtype: "Image", Width: width, Height: height, ...format };
    pictures[key] = context.register(context.flateStream(data, image));
    return key;
  };
  const resources = context.nextRef();
  const [width, height] = [book.paper.width, book.paper.height].map(short);
  const { bleed = 0 } = book;
  // Every page exists before any is filled, since links lead forwards too.
  const pages = book.pages.map(() => document.addPage([width, height]));
  for (const [index, page] of pages.entries()) {
    const content = contentOf(marksOf(book.pages[index], fonts.measure), height, fonts, encode, embed);
    page.setTrimBox(bleed, bleed, short(width - 2 * bleed), short(height - 2 * bleed));
    page.node.set(PDFName.Resources, resources);
    page.node.set(PDFName.Contents, context.register(context.flateStream(new TextEncoder().encode(content))));
    addLinks(document, index, book.pages[index]);
    await onPage?.(index + 1, pages.length);
  }
  context.assign(resources, context.obj({ Font: await finish(), XObject: pictures }));
  addBookmarks(document, book.bookmarks);
  // Older print workflows cannot read object streams.
  return document.save({ useObjectStreams: false, objectsPerTick: Infinity });
}
