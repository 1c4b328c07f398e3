// SudoCue's .sdx: a grid of candidates, with a u before each digit that the player placed.
import type { Place } from "@puzzlestack/stack/puzzle";
import { maskOf } from "../../../model/digits.js";
import { badSymbol, type Entry } from "../../entry.js";
import { digitAmong, entryOfGame } from "./played.js";

export const isPlaced = (text: string): boolean => /^u[1-9]$/i.test(text);

/** Nothing if no digit is placed, as that is a plain grid of pencil marks. */
export function readSdx(cells: readonly { readonly text: string; readonly place: Place }[]): Entry | undefined {
  if (cells.length !== 81 || !cells.some(({ text }) => isPlaced(text))) return undefined;
  const odd = cells.find(({ text }) => !isPlaced(text) && !/^([1-9]{1,9}|[.0])$/.test(text));
  if (odd) return badSymbol(odd.place, odd.text, 9);
  const masks = cells.map(({ text }) => maskOf(Array.from(text, Number).filter(Boolean)));
  const squares = cells.map(({ text }, square) =>
    isPlaced(text) ? { placed: Number(text[1]) } : { given: digitAmong(masks, square), candidates: masks[square] },
  );
  return entryOfGame(squares, cells[0].place);
}
