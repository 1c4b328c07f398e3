// A link of puzz.link, pzv.jp or another host of pzprjs, as p?sudoku/4/4/g1k23k3g: genre, columns, rows and squares.
import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { fail } from "../../../model/error.js";
import type { Entry } from "../../entry.js";
import { entryOfBoard } from "../../native.js";
import { unescaped } from "./escapes.js";

const LINK = /(?:(?:puzz\.link|pzv\.jp)\/[\w.]*\?|\/p(?:\.html)?\?(?=[\w=&:-]+\/))(?:\w+=\w+&)*([^&#]+)/i;
/** It rules any other size into boxes that do not hold each digit once: a 12x12 gets boxes of 3x3. */
const SIDES = ["4", "6", "9", "16"];
/** A digit in hexadecimal, with a minus before two of them; a run of blanks from g; or a dot, for a question mark. */
const SQUARES = /-[\da-f]{2}|[\da-z.]/g;

function valuesOf(written: string, area: number): number[] {
  const values = (written.match(SQUARES) ?? []).flatMap((part) => {
    if (part >= "g") return new Array<number>(Number.parseInt(part, 36) - 15).fill(0);
    if (part === ".") return 0;
    return Math.abs(Number.parseInt(part, 16)) || fail("this puzz.link sudoku has a 0, which is no digit.");
  });
  // A sentence may end after the link.
  if (values.length === area + 1 && written.endsWith(".")) values.pop();
  if (values.length !== area || written.replace(SQUARES, "") !== "")
    fail("this puzz.link sudoku is damaged or cut short. Copy it again.");
  return values;
}

function boardOf(query: string): Board {
  const [name, ...parts] = query.replace(/\/$/, "").split("/");
  const genre = name.replace(/_(edit|play)$/, "");
  if (/(^|\/)v:/.test(query)) fail("this puzz.link puzzle is marked as a variant, and its link lacks the rules.");
  if (genre.startsWith("pzprv")) fail("this puzz.link address holds a saved game. Export the puzzle's own URL.");
  if (genre !== "sudoku") fail(`this is a puzz.link puzzle of the genre ${nameValue(genre)}, not a sudoku.`);
  const [columns, rows, ...squares] = parts;
  if (rows === undefined) fail("this puzz.link address holds no puzzle. Export the puzzle's own URL.");
  if (columns !== rows || !SIDES.includes(rows))
    fail(`this puzz.link sudoku is ${nameValue(`${columns}x${rows}`)}. Only 4x4, 6x6, 9x9 and 16x16 can be read.`);
  const area = Number(rows) ** 2;
  return new Board(squares.length > 0 ? valuesOf(squares.join("/"), area) : new Array<number>(area).fill(0));
}

export function readPuzzLink(link: string, place: Place): Entry | undefined {
  const query = LINK.exec(link)?.[1];
  return query === undefined
    ? undefined
    : entryOfBoard(
        () => boardOf(unescaped(query)),
        () => place,
      );
}
