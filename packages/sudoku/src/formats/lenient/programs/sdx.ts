// SudoCue's .sdx: a grid of candidates, with a u before each digit that the player placed.
import { isSingle, maskOf } from "../../../model/digits.js";
import { badSymbol, type Entry } from "../../entry.js";
import type { Cell, Format } from "../format.js";
import { digitAmong, entryOfGame } from "./played.js";

const isPlaced = (text: string): boolean => /^u[1-9]$/i.test(text);

export const sdxRow: Format = ({ text, placeAt }) => {
  if (!/u\d/i.test(text) || !/^[u\d.\s]+$/i.test(text)) return undefined;
  const cells = Array.from(text.matchAll(/\S+/g), (word) => ({ text: word[0], place: placeAt(word.index) }));
  return { found: [{ kind: "row", row: { line: placeAt(0).line, cells } }] };
};

/** Nothing if no digit is placed, as that is a plain grid of pencil marks. */
export function readSdx(cells: readonly Cell[]): Entry | undefined {
  if (cells.length !== 81 || !cells.some(({ text }) => isPlaced(text))) return undefined;
  const odd = cells.find(({ text }) => !isPlaced(text) && !/^([1-9]{1,9}|[.0])$/.test(text));
  if (odd) return badSymbol(odd.place, odd.text, 9);
  const masks = cells.map(({ text }) => maskOf(Array.from(text, Number).filter(Boolean)));
  // A lone digit may be a given or a last candidate, so it binds either way.
  const squares = cells.map(({ text }, square) =>
    isPlaced(text)
      ? { placed: Number(text[1]) }
      : { given: digitAmong(masks, square), candidates: masks[square], isBinding: isSingle(masks[square]) },
  );
  return entryOfGame(squares, cells[0].place);
}
