// A board's rules and clues, in words. `rules.ts` asks the same of any input.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { combinations } from "../model/combinations.js";
import { withinSet } from "../model/constraint.js";
import { digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import type { GameRules } from "../model/game.js";
import { indexOf, type Square, squareName, unitName } from "../model/grid.js";
import { cage } from "../model/rules/cage.js";
import { CLUE_RULES, GENERATED, GRID_RULES, joinParts, rulesIn, statementsOf } from "../model/rules/list.js";
import { areNeighbours, type ClueDescription, type GridRuleDescription } from "../model/rules/rule.js";
import type { Clue } from "../model/variant.js";
import * as faults from "../model/variant-faults.js";

/** The ways to make a cage's sum. */
export interface CageCombinations {
  /** Such as "the 15 cage at r1c1". */
  readonly label: string;
  readonly squares: readonly Square[];
  /** Each is possible unless the digits and marks on the board plainly rule it out. */
  readonly combinations: readonly { readonly digits: readonly number[]; readonly isPossible: boolean }[];
}

/** Every rule of the whole grid and every kind of clue, for a program that offers them. Later releases may add more. */
export const RULES: { readonly grid: readonly GridRuleDescription[]; readonly clues: readonly ClueDescription[] } = {
  grid: [...GRID_RULES.values()],
  clues: [...CLUE_RULES.values()],
};

function cluesOn({ grid, variant }: Board, square: Square): Clue[] {
  const index = indexOf(grid, square);
  return (variant?.clues ?? []).filter(({ squares }) => squares.some((each) => indexOf(grid, each) === index));
}

/** The rules that a puzzle adds to classic sudoku, a sentence or two each, to state beside its board. */
export function statements(puzzle: Board): string[] {
  return puzzle.variant ? statementsOf(puzzle.variant) : [];
}

/** The `rules` with which `generate` makes puzzles like this one. A rule that it cannot make is left out. */
export function variantsOf(puzzle: Board): string[] {
  const names = joinParts(rulesIn(puzzle.variant).flatMap(({ generated }) => generated?.name ?? []));
  return [...GENERATED.values()].flatMap(({ name, rival }) =>
    names.has(name) && !(rival && names.has(rival)) ? name : [],
  );
}

/** What a square lies in besides its row, column and box, for those who cannot see it: "the 15 cage at r1c1". */
export function cluesAt(board: Board, square: Square): string[] {
  const { units, unitsOf } = board.grid;
  const [region, , , ...extras] = unitsOf[indexOf(board.grid, square)];
  return [
    ...(board.variant?.regions ? [region, ...extras] : extras).map((unit) => unitName(units[unit])),
    ...cluesOn(board, square).flatMap((clue) => {
      const rule = CLUE_RULES.get(clue.kind);
      const place = clue.squares.findIndex(({ row, column }) => row === square.row && column === square.column);
      return rule?.sayAt?.(clue, place) ?? rule?.say(clue).label ?? [];
    }),
  ];
}

/** What is drawn of a clue in one square, with nothing of its other squares but the way that it leaves. */
function glimpseOf(clue: Clue, square: Square, { size, variant }: Board): string[] {
  const rule = CLUE_RULES.get(clue.kind);
  if (!rule) return [];
  const { squares } = clue;
  const isHere = (other?: Square): boolean => other?.row === square.row && other.column === square.column;
  const onward = squares.filter((other, at) =>
    rule.shape === "line"
      ? isHere(squares[at - 1]) || isHere(squares[at + 1])
      : rule.shape !== "square" && areNeighbours(square, other),
  );
  const end = rule.ends?.find((_, last) => isHere(squares.at(-last)));
  const marks = rule
    .draw(clue, { size, clues: variant?.clues ?? [], lane: () => 0 })
    .flatMap((shape) =>
      shape.kind === "text" &&
      Math.max(Math.abs(shape.y - square.row - 0.5), Math.abs(shape.x - square.column - 0.5)) <= 0.5
        ? shape.text
        : [],
    );
  const ways = onward.map(squareName).sort().join(" and ");
  const facts = [end, marks.length > 0 && `marked ${marks.join(" ")}`, ways && `goes on to ${ways}`].filter(Boolean);
  return [`${rule.title.toLowerCase()}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`];
}

export function cluesInFogAt({ puzzle, seen, fogged }: GameRules, square: Square): string[] {
  const known = cluesAt(seen, square);
  if (fogged.some(({ row, column }) => row === square.row && column === square.column)) return ["in fog", ...known];
  const whole = cluesOn(seen, square);
  const isKnown = (clue: Clue): boolean =>
    whole.some(
      (each) =>
        each.kind === clue.kind &&
        (CLUE_RULES.get(each.kind)?.standsAlone || JSON.stringify(each) === JSON.stringify(clue)),
    );
  return [
    ...known,
    ...cluesOn(puzzle, square).flatMap((clue) => (isKnown(clue) ? [] : glimpseOf(clue, square, puzzle))),
  ];
}

/** The combinations of each cage that has a sum and holds a square. Only where cages overlap are there several. */
export function cageCombinations(board: Board, square: Square): CageCombinations[] {
  const masks = board.masks();
  return cluesOn(board, square)
    .filter(({ kind, numbers }) => kind === cage.name && numbers.length > 0)
    .map((clue) => {
      const own = clue.squares.map((each) => masks[indexOf(board.grid, each)]);
      const ways = combinations(board.size, own.length, clue.numbers[0]).map((set) => ({
        digits: digitsOf(set),
        isPossible: withinSet(own, set) !== undefined,
      }));
      ways.sort((one, other) => one.digits.reduce((order, digit, at) => order || digit - other.digits[at], 0));
      return { label: cage.say(clue).label, squares: clue.squares, combinations: ways };
    });
}

/** What is wrong with a clue on a grid of a size, whatever the digits, as a sentence; or nothing if it is sound. */
export function clueFault(clue: Clue, size: number): string | undefined {
  if (Number.isInteger(size) && size >= 4 && size <= 16) return faults.clueFault(clue, size);
  throw new SudokuError("bad-option", `the size is a whole number from 4 to 16, not ${nameValue(size)}.`);
}
