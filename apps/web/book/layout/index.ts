import type { Contents } from "../contents.js";
import type { Measure, Pages } from "../page.js";
import { frameOf, mostPages } from "./frame.js";
import { furnisher } from "./furniture.js";
import { paginate } from "./paginate.js";
import { type Code, qrCode } from "./qr.js";
import { tooLongLink } from "./room.js";

function codesOf({ sections }: Contents): (Code | undefined)[] {
  const codes: (Code | undefined)[] = [];
  for (const [at, { entries }] of sections.entries()) {
    for (const { link } of entries) {
      const code = link ? qrCode(link) : undefined;
      if (link && !code) throw tooLongLink(codes.length + 1, at, 1, () => false);
      codes.push(code);
    }
  }
  return codes;
}

/** Sets a book or sheets in pages. Throws a `BookError` if the paper is too small for what it must hold. */
export function layOut(contents: Contents, measure: Measure): Pages {
  const { title, author, language, paper, sections } = contents;
  const codes = codesOf(contents);
  // A wider gutter may add pages, which may widen the gutter. It never narrows again, so this ends in a few rounds.
  let count = sections.reduce((sum, { entries, perPage }) => sum + Math.ceil(entries.length / perPage), 0);
  for (;;) {
    const frame = frameOf(contents, measure, count);
    const { leaves, bookmarks, places } = paginate(frame, contents, codes);
    if (leaves.length <= mostPages(count)) {
      const furnish = furnisher(frame, contents);
      const pages = leaves.map((leaf, at) => furnish(leaf, at + 1));
      // A press takes a file with no links, bookmarks or metadata.
      if (contents.isForPrint) {
        const unlinked = pages.map((items) => items.filter(({ kind }) => kind !== "link"));
        return { title: "", paper, pages: unlinked, bookmarks: [], places };
      }
      const creator = contents.isUncredited ? undefined : "Puzzlestack";
      return { title, author, creator, language, paper, pages, bookmarks, places };
    }
    count = leaves.length;
  }
}
