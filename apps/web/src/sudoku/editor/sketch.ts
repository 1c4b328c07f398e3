// What the editor holds. Unlike a board, it may have unfinished regions and faulty clues.
import { Board, type Clue, clueFault, RULES, SIZES, type Square, squareName } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { attempt } from "../../shared/storage/attempt.js";
import { capitalised, plural } from "../../shared/ui/words.js";

/** A clue whose squares are counted in reading order, which keeps hundreds of undo steps small. */
export interface Mark {
  readonly kind: string;
  readonly squares: number[];
  readonly numbers: number[];
}

export interface Sketch {
  readonly values: number[];
  readonly regions?: number[] | undefined;
  readonly rules: string[];
  readonly marks: Mark[];
}

export const NO_REGION = -1;
export const sideOf = ({ values }: Sketch): number => Math.sqrt(values.length);
export const hasBoxes = (side: number): boolean => SIZES.some((size) => size === side);
export const squareAt = (index: number, side: number): Square => ({
  row: Math.floor(index / side),
  column: index % side,
});
export const regionName = (region: number): string => String.fromCharCode(65 + region);
export const regionSizes = (sketch: Sketch): number[] =>
  Array.from({ length: sideOf(sketch) }, (_, region) => sketch.regions?.filter((each) => each === region).length ?? 0);

export function emptySketch(side: number, isJigsaw = !hasBoxes(side)): Sketch {
  const filled = (value: number): number[] => new Array<number>(side ** 2).fill(value);
  return { values: filled(0), regions: isJigsaw ? filled(NO_REGION) : undefined, rules: [], marks: [] };
}

export const isBlank = ({ values, regions = [], rules, marks }: Sketch): boolean =>
  !values.some(Boolean) && regions.every((region) => region === NO_REGION) && rules.length + marks.length === 0;

/** A classic puzzle is stored as its digits alone. */
export type Stored = Sketch | number[];
export const storedOf = ({ values, regions, rules, marks }: Sketch): Stored =>
  regions || rules.length + marks.length > 0 ? { values, regions, rules, marks } : values;
export const sketchOf = (stored: Stored): Sketch =>
  Array.isArray(stored) ? { values: stored, rules: [], marks: [] } : stored;

const Numbers = v.array(v.number());
const Marks = v.array(v.object({ kind: v.string(), squares: v.pipe(Numbers, v.nonEmpty()), numbers: Numbers }));
export const StoredSketch: v.GenericSchema<Stored> = v.pipe(
  v.union([
    Numbers,
    v.object({ values: Numbers, regions: v.optional(Numbers), rules: v.array(v.string()), marks: Marks }),
  ]),
  v.check((stored) => {
    const sketch = sketchOf(stored);
    const { values, regions } = sketch;
    const side = sideOf(sketch);
    const fits = regions
      ? Number.isInteger(side) && side >= 4 && side <= 16 && regions.length === values.length
      : hasBoxes(side);
    return fits && values.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= side);
  }),
);

const clueOf = (mark: Mark, side: number): Clue => ({
  ...mark,
  squares: mark.squares.map((index) => squareAt(index, side)),
});
export const sayMark = ({ kind, squares }: Mark, side: number): string =>
  `${capitalised(kind.replace("-", " "))} at ${squareName(squareAt(squares[0], side))}`;

export function markFault(mark: Mark, side: number): string | undefined {
  const fault = clueFault(clueOf(mark, side), side);
  const lacksNumber =
    mark.numbers.length === 0 && RULES.clues.some(({ name, numbers }) => name === mark.kind && numbers?.[0]);
  return fault && `${sayMark(mark, side)}: ${lacksNumber ? "it needs a number." : fault}`;
}

export function regionsFault(sketch: Sketch): string | undefined {
  const [side, sizes] = [sideOf(sketch), regionSizes(sketch)];
  if (!sketch.regions || sizes.every((size) => size === side)) return undefined;
  const odd = sizes.findIndex((size) => size > 0 && size !== side);
  const free = sketch.regions.filter((region) => region === NO_REGION).length;
  return [
    odd >= 0 && `Region ${regionName(odd)} has ${plural(sizes[odd], "square")}, and needs ${side}.`,
    free > 0 && `No region yet for ${plural(free, "square")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The board that the sound parts make, and what is wrong with the others. */
export function readSketch(sketch: Sketch): { board: Board; faults: string[] } {
  const side = sideOf(sketch);
  const { values, marks } = sketch;
  if (Array.isArray(storedOf(sketch))) return { board: new Board(values), faults: [] };
  const unfinished = regionsFault(sketch);
  // Rows stand in for unfinished regions, as they add no clash.
  const regions = unfinished ? values.map((_, index) => squareAt(index, side).row) : sketch.regions;
  const boardWith = (rules: string[], clues: Clue[] = []): Board =>
    new Board(values, undefined, undefined, { ...(regions && { regions }), rules, clues });
  const misfits = sketch.rules.filter((rule) => !attempt(() => boardWith([rule])));
  const markFaults = marks.map((mark) => markFault(mark, side));
  return {
    board: boardWith(
      sketch.rules.filter((rule) => !misfits.includes(rule)),
      marks.filter((_, at) => !markFaults[at]).map((mark) => clueOf(mark, side)),
    ),
    faults: [
      ...markFaults.reverse(),
      unfinished,
      ...misfits.map((rule) => `The ${rule} rule does not fit a ${side}×${side} grid. Turn it off under Rules.`),
    ].filter((fault) => fault !== undefined),
  };
}
