// OpenSudoku's files, and the `data` of a game that it exports: a version, then `digit|notes|editable|` for each square.
import type { Place } from "@puzzlestack/stack/puzzle";
import { maskOf } from "../../../model/digits.js";
import { type Entry, invalid } from "../../entry.js";
import { type Format, oneLine, partOf } from "../format.js";
import { entryOfGame, type Played } from "./played.js";

const VERSION = /^version: ?(\d+)(?:&#10;|&#xa;|\s)+(?=\d\|)/i;

/** A square in each version. The first lists its notes; the fourth adds a second set, and the fifth a colour. */
const SQUARES: Readonly<Record<string, RegExp | undefined>> = {
  1: /(\d)\|((?:[1-9],){1,9}|-)\|()([01])\|/gy,
  2: /(\d)\|(\d{1,3})\|\|?()([01])\|/gy,
  3: /(\d)\|(\d{1,3})\|()([01])\|/gy,
  4: /(\d)\|(\d{1,3})\|(\d{1,3})\|([01])\|/gy,
  5: /(\d)\|(\d{1,3})\|(\d{1,3})\|\d\|([01])\|/gy,
};

const maskOfNotes = (notes: string): number =>
  /[,-]/.test(notes) ? maskOf((notes.match(/\d/g) ?? []).map(Number)) : Number(notes) & 0b111111111;

function readPlayedGame(data: string, place: Place): Entry | undefined {
  const version = VERSION.exec(data);
  if (!version) return undefined;
  const pattern = SQUARES[version[1]];
  if (!pattern) return invalid(place, `this OpenSudoku game has version ${version[1]}, and only 1 to 5 can be read.`);
  const squares = Array.from(
    data.slice(version[0].length).matchAll(pattern),
    ([, digit, notes, more, isEditable]): Played =>
      isEditable === "1"
        ? { placed: Number(digit), candidates: maskOfNotes(notes) | maskOfNotes(more) }
        : { given: Number(digit) },
  );
  if (squares.length !== 81)
    return invalid(place, `this OpenSudoku game has ${squares.length} sound squares, not 81. Export it again.`);
  // Notes are written by hand, so they rule a digit out only when every empty square has some.
  const areFull = squares.every(({ given, placed, candidates }) => given || placed || candidates);
  return entryOfGame(areFull ? squares : squares.map(({ given, placed }) => ({ given, placed })), place);
}

export const openSudokuGame = oneLine((text, placeAt) => readPlayedGame(text, placeAt(0)));

const GAME = /<game\b[^<>]*?\bdata\s*=\s*["']([^"']*)/gi;
const OWN_TAG = /<(\?xml|opensudoku|folder|game|!--|!doctype|\/)[^<>]*>?/gi;

/** In a file, a game's `data` may be in any one-line format. */
export const xml: Format = (line, readPart) => {
  if (!/^\s*<[a-z?!/]/i.test(line.text)) return undefined;
  const found = [...line.text.matchAll(GAME)].flatMap(({ 0: tag, 1: data, index }) =>
    readPart(partOf(line, data, index + tag.length - data.length)),
  );
  // Cells after the last tag make it a CSV row whose name has markup.
  if (found.length === 0 && />[^<>]*[,;\t]/.test(line.text.slice(line.text.lastIndexOf(">")))) return undefined;
  return {
    found,
    rest: line.text
      .replace(OWN_TAG, "")
      .replace(/<(\w+)>(?=[^<])/g, "\t$1: ")
      .replace(/[<>]/g, "\t"),
  };
};
