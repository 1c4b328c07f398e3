// What the editor holds. Unlike a board, it may have unfinished regions and faulty clues.
import { Board, type Clue, clueFault, RULES, SIZES, type Square, squareName, type Variant } from "@puzzlestack/sudoku";
import { SudokuError } from "@puzzlestack/sudoku/play";
import * as v from "valibot";
import { capitalised, plural } from "../../shared/ui/words.js";

/** A clue whose squares are counted in reading order, which keeps hundreds of undo steps small. */
export interface Mark extends Omit<Clue, "squares"> {
  readonly squares: readonly number[];
}

export interface Sketch {
  readonly values: readonly number[];
  /** From a pencil-mark grid, the mask of the digits that each square may hold. */
  readonly limits?: readonly number[] | undefined;
  readonly regions?: readonly number[] | undefined;
  readonly rules: readonly string[];
  readonly marks: readonly Mark[];
  /** In fog, the squares that are clear at the start. */
  readonly fog?: readonly number[] | undefined;
  /** The one that an opened puzzle carried. */
  readonly solution?: string | undefined;
}

/** Without a `text`, a draft has our own statement of its rules. */
export type About = Pick<Variant, "title" | "author" | "text">;

export const NO_BOXES = "no-boxes";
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

const isPlain = ({ rules, marks, limits, fog, solution }: Sketch): boolean =>
  rules.length + marks.length === 0 && !limits && !fog && !solution;

export const isBlank = (sketch: Sketch): boolean =>
  !sketch.values.some(Boolean) && (sketch.regions ?? []).every((region) => region === NO_REGION) && isPlain(sketch);

/** A classic puzzle is stored as its digits alone. */
export type Stored = Sketch | readonly number[];
export const storedOf = (sketch: Sketch): Stored => (sketch.regions || !isPlain(sketch) ? sketch : sketch.values);
export const sketchOf = (stored: Stored): Sketch =>
  "marks" in stored ? stored : { values: stored, rules: [], marks: [] };

/** The digits of a solution, with 0 for a square that it leaves open. */
export const digitsIn = (solution = ""): number[] => [...solution].map((symbol) => Number.parseInt(symbol, 17) || 0);

const Numbers = v.array(v.number());
const Marks = v.array(
  v.object({
    kind: v.string(),
    squares: v.pipe(Numbers, v.nonEmpty()),
    numbers: Numbers,
    groups: v.optional(Numbers),
    table: v.optional(v.array(Numbers)),
    name: v.optional(v.string()),
  }),
);
export const StoredSketch: v.GenericSchema<Stored> = v.pipe(
  v.union([
    Numbers,
    v.object({
      values: Numbers,
      limits: v.optional(Numbers),
      regions: v.optional(Numbers),
      rules: v.array(v.string()),
      marks: Marks,
      fog: v.optional(Numbers),
      solution: v.optional(v.pipe(v.string(), v.regex(/^[1-9A-G.]+$/))),
    }),
  ]),
  v.check((stored) => {
    const sketch = sketchOf(stored);
    const { values, limits = values, regions, rules, fog = [], solution } = sketch;
    const side = sideOf(sketch);
    const areBelow = (numbers: readonly number[], end: number): boolean =>
      numbers.every((number) => Number.isInteger(number) && number >= 0 && number < end);
    return (
      (regions || rules.includes(NO_BOXES) ? Number.isInteger(side) && side >= 4 && side <= 16 : hasBoxes(side)) &&
      [limits, regions ?? values, solution ?? values].every(({ length }) => length === values.length) &&
      areBelow([...values, ...digitsIn(solution)], side + 1) &&
      areBelow(limits, 2 ** side) &&
      areBelow(fog, values.length)
    );
  }),
);

const clueOf = (mark: Mark, side: number): Clue => ({
  ...mark,
  squares: mark.squares.map((index) => squareAt(index, side)),
});
export const sayClue = ({ kind, squares }: Clue): string => `${kind.replaceAll("-", " ")} at ${squareName(squares[0])}`;
export const sayMark = (mark: Mark, side: number): string => capitalised(sayClue(clueOf(mark, side)));

/** What a clue that is still being entered lacks. */
function lackOf({ kind, numbers, groups = [], table }: Mark): string | undefined {
  const rule = RULES.clues.find(({ name }) => name === kind);
  if (rule?.hasGroups && groups.length < 2) return "it needs a second group.";
  if (rule?.hasTable && !table) return "it needs a table.";
  return numbers.length === 0 && rule?.numbers?.[0] ? "it needs a number." : undefined;
}

export function markFault(mark: Mark, side: number): string | undefined {
  const fault = clueFault(clueOf(mark, side), side);
  return fault && `${sayMark(mark, side)}: ${lackOf(mark) ?? fault}`;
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

function boardOrFault(build: () => Board): Board | string {
  try {
    return build();
  } catch (error) {
    if (error instanceof SudokuError) return error.message;
    throw error;
  }
}

/** The board that the sound rules and clues make, what is wrong with the others, and which clues those are. */
export function readSketch(sketch: Sketch): { board: Board; faults: string[]; faulty: Mark[] } {
  const side = sideOf(sketch);
  const { values, limits, marks } = sketch;
  if (!sketch.regions && sketch.rules.length + marks.length === 0)
    return { board: new Board(values, limits), faults: [], faulty: [] };
  const unfinished = regionsFault(sketch);
  // Rows stand in for unfinished regions, as they add no clash.
  const regions = unfinished ? values.map((_, index) => squareAt(index, side).row) : sketch.regions;
  const boardWith = (rules: readonly string[], some: readonly Mark[] = []): Board =>
    new Board(values, limits, undefined, { regions, rules, clues: some.map((mark) => clueOf(mark, side)) });
  const layout = sketch.rules.filter((rule) => rule === NO_BOXES);
  const misfits = sketch.rules.filter((rule) => typeof boardOrFault(() => boardWith([...layout, rule])) === "string");
  const rules = sketch.rules.filter((rule) => !misfits.includes(rule));
  const faults = new Map(marks.map((mark) => [mark, markFault(mark, side)]));
  const sound = (): Mark[] => marks.filter((mark) => !faults.get(mark));
  const whole = boardOrFault(() => boardWith(rules, sound()));
  // A clue may be sound in itself, and still not fit this grid.
  for (const mark of typeof whole === "string" ? sound() : []) {
    const alone = boardOrFault(() => boardWith(layout, [mark]));
    if (typeof alone === "string") faults.set(mark, `${sayMark(mark, side)}: ${alone}`);
  }
  const board = typeof whole === "string" ? boardOrFault(() => boardWith(rules, sound())) : whole;
  return {
    board: typeof board === "string" ? boardWith(rules) : board,
    faults: [
      ...[...faults.values()].reverse(),
      unfinished,
      ...misfits.map((rule) => `The ${rule} rule does not fit this ${side}×${side} grid. Turn it off under Rules.`),
      typeof board === "string" ? capitalised(board) : undefined,
    ].filter((fault) => fault !== undefined),
    faulty: marks.filter((mark) => faults.get(mark)),
  };
}
