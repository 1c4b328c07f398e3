// Links, packed boards and IDs have no spaces, so each may stand alone, or among a title, quotes and other columns.
import type { Place } from "@puzzlestack/stack/puzzle";
import { invalid } from "../../entry.js";
import { type Format, type Found, puzzle, type ReadPart } from "../format.js";
import { respell } from "../respell.js";
import { unescaped } from "./escapes.js";
import { readLink } from "./link.js";
import { readPuzzLink } from "./puzz-link.js";
import { readSoloId } from "./solo.js";
import { readPackedBoard } from "./sudokuwiki.js";

/** Our own link leaves the apostrophes and parentheses of a title or text unescaped. */
const LONG_WORD = /[^\s"'<>,;|()[\]]*#\/\w+\?[^\s"<>,;|[\]]*|[^\s"'<>,;|()[\]]{8,}/g;
const CLOSERS: Readonly<Record<string, string | undefined>> = { "(": ")", "'": "'" };

/** Without the mark that closes the one before it. */
function enclosed(word: string, opener: string): string {
  const closer = CLOSERS[opener];
  return closer && word.includes(closer) ? word.slice(0, word.lastIndexOf(closer)) : word;
}

const OUR_LINK = /#\/(\w+)\?(?:[^#]*&)?puzzle=([^&#]*)/;

/** The page's own links, whose puzzle may be text in any format. */
function readOurLink(link: string, place: Place, readPart: ReadPart): Found[] | undefined {
  const [, kind, escaped] = OUR_LINK.exec(link) ?? [];
  if (!kind) return undefined;
  if (kind !== "sudoku") return [puzzle(invalid(place, `this is a link to a ${kind} puzzle, not a sudoku.`))];
  const lines = unescaped(escaped.replaceAll("+", " ")).split(/\r?\n/);
  return [...lines, ""].flatMap((text) => readPart({ text: respell(text), placeAt: () => place }));
}

function readWord(word: string, place: Place, readPart: ReadPart): readonly Found[] {
  const ours = readOurLink(word, place, readPart);
  if (ours) return ours;
  const entry =
    readPuzzLink(word, place) ?? readLink(word, place) ?? readPackedBoard(word, place) ?? readSoloId(word, place);
  return entry ? [puzzle(entry)] : [];
}

export const linksAndIds: Format = ({ text, placeAt }, readPart) => {
  // A Markdown link may give its address twice.
  const words = new Map(
    Array.from(text.matchAll(LONG_WORD), ({ 0: word, index }) => [enclosed(word, text.charAt(index - 1)), index]),
  );
  const found = [...words].flatMap(([word, index]) => readWord(word, placeAt(index), readPart));
  return found.length > 0 ? { found } : undefined;
};

/** Our link without its site begins as a comment does. */
export const bareLink: Format = (line, readPart) =>
  /^\s*#\//.test(line.text) ? linksAndIds(line, readPart) : undefined;
