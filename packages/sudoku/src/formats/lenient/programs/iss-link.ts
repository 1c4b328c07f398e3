// Where Interactive Sudoku Solver's text is found: on lines of its own, and as the `q` of its links.
import { type Place, quoteLine } from "@puzzlestack/stack/puzzle";
import { type Entry, invalid } from "../../entry.js";
import { entryOfBoard } from "../../native.js";
import { type Format, type Line, puzzle, type Reading } from "../format.js";
import { unescaped } from "./escapes.js";
import { boardOfIss, type Written } from "./iss-constraints.js";

const LONGEST = 200_000;

/** A name with no arguments needs a letter that no grid has, since a row of a 16x16 may begin ".Ab.". */
const START = /^\s*\.\.?(([A-Z][A-Za-z]{0,30})?~|[A-Z](?=[A-Za-z]{0,30}[h-wyz])[A-Za-z]{1,30}\s*(\.|$))/;
/** What is left of a line that a mail program has broken. */
const BROKEN_OFF = /^\s*[\w.~%=()!*'-]+\s*$/;
const GRID_ROW = /^([\s\d.|+_-]{4,}|[\s\d.|+_A-G-]{12,})$/;
/** A 16x16 in A to P and then its regions, which repeat a letter where a solution would not. */
const SHORT_JIGSAW = /^\s*[A-P.]{256}(?=[A-P]{0,14}([A-P])\1)[A-P]{256}\s*$/;
const UNREAD_JIGSAW = `ISS's short form of a Jigsaw is not read. Open it there, and copy its link.`;
const PASSED_OVER = /^\s*(#|$)/;
/** Chat programs turn a link's plus signs into spaces, so it goes on wherever a constraint or an argument does. */
const LINK =
  /(?:https?:\/\/)?[\w.:-]{1,100}\/Interactive-Sudoku-Solver\b[^\s?]{0,40}\?([^\s"<>)\]]*(?: +(?:\.[a-z]|\.?(?:~|%7E))[^\s"<>)\]]*)*)/gi;

/** Each constraint begins with a dot. White space means nothing, even within a word. */
function constraintsIn(lines: readonly Line[]): Written[] {
  const parts: { text: string; place: Place }[] = [];
  for (const { text, placeAt } of lines) {
    let offset = -1;
    for (const part of text.split(".")) {
      if (offset >= 0) parts.push({ text: part, place: placeAt(offset) });
      else if (parts.length > 0) parts[parts.length - 1].text += part;
      offset += part.length + 1;
    }
  }
  return parts.map(({ text, place }) => {
    const [name, ...args] = text.replace(/\s+/g, "").split("~");
    return { name: name || "Given", args, place };
  });
}

const tooLong = (place: Place): Entry =>
  invalid(place, `this ISS text is over the limit of ${LONGEST.toLocaleString("en")} characters.`, "too-large");

const mixed = ({ text, placeAt }: Line): Entry =>
  invalid(
    placeAt(0),
    `a grid and ISS's ${quoteLine(text)} stand together. Write the grid's digits as ISS does, such as .~R1C1_5, or keep the two apart.`,
  );

const entryOf = (lines: readonly Line[]): Entry =>
  entryOfBoard(
    () => boardOfIss(constraintsIn(lines)),
    () => lines[0].placeAt(0),
  );

function entryOfQuery(query: string, place: Place): Entry {
  if (query.length > 3 * LONGEST) return tooLong(place);
  const text = unescaped((/(?:^|[&;])q=([^&#]*)/.exec(query)?.[1] ?? "").replaceAll("+", " "));
  if (text.length > LONGEST) return tooLong(place);
  return /^\s*\./.test(text)
    ? entryOf([{ text, placeAt: () => place }])
    : invalid(place, 'this ISS link has no constraints after "q=", and no script is run. Copy it again with Share.');
}

function goesOn(text: string, isAfterGap: boolean): boolean {
  if (START.test(text) || /^\s*~/.test(text)) return true;
  return BROKEN_OFF.test(text) && (text.includes("~") || (!isAfterGap && !GRID_ROW.test(text)));
}

/** As in ISS, all the lines are one puzzle, whatever comments and empty lines lie between them. */
function readFrom(first: Line): Reading {
  const lines = [first];
  let length = first.text.length;
  let isAfterGap = false;
  let refusal: Entry | undefined;
  const reading: Reading = {
    found: [],
    statesRules: true,
    rest: "",
    belowGrid: mixed(first),
    next(line) {
      if (PASSED_OVER.test(line.text)) isAfterGap = true;
      else if (goesOn(line.text, isAfterGap)) {
        length += line.text.length;
        if (length <= LONGEST) lines.push(line);
        isAfterGap = false;
      } else if (GRID_ROW.test(line.text)) refusal ??= mixed(first);
      else return undefined;
      return reading;
    },
    unfinished: () => [puzzle(refusal ?? (length > LONGEST ? tooLong(first.placeAt(0)) : entryOf(lines)))],
  };
  return reading;
}

/** A link that a mail program has broken goes on below. Its first part alone would often be another puzzle. */
function readLinks({ text, placeAt }: Line): Reading {
  const parts = [text.trimEnd()];
  const last = Array.from(text.matchAll(LINK)).at(-1);
  const endsInLink = last !== undefined && last.index + last[0].length === parts[0].length;
  const reading: Reading = {
    found: [],
    statesRules: true,
    rest: text.replace(LINK, ""),
    next(below) {
      if (!(endsInLink && /^\s*[\w.~%-]+\s*$/.test(below.text) && /~|%7E/i.test(below.text))) return undefined;
      parts.push(below.text.trim());
      return { ...reading, rest: "" };
    },
    unfinished() {
      // A Markdown link gives its address twice.
      const queries = new Map(Array.from(parts.join("").matchAll(LINK), (link) => [link[1], placeAt(link.index)]));
      return Array.from(queries, ([query, place]) => puzzle(entryOfQuery(query, place)));
    },
  };
  return reading;
}

export const iss: Format = (line) => {
  const { text, placeAt } = line;
  if (START.test(text)) return readFrom(line);
  if (SHORT_JIGSAW.test(text))
    return { found: [puzzle(invalid(placeAt(0), UNREAD_JIGSAW))], statesRules: true, rest: "" };
  // In a comment, a link is a source.
  if (!/\/Interactive-Sudoku-Solver/i.test(text) || /^\s*(#|\/\/)/.test(text)) return undefined;
  return text.search(LINK) >= 0 ? readLinks(line) : undefined;
};
