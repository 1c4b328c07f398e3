// A board's rules and clues, in words. `rules.ts` asks the same of any input.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { combinations } from "../model/combinations.js";
import { withinSet } from "../model/constraint.js";
import { digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { indexOf, type Square, unitName } from "../model/grid.js";
import { cage } from "../model/rules/cage.js";
import { jigsaw } from "../model/rules/jigsaw.js";
import { CLUE_RULES, GENERATED, GRID_RULES, joinParts, ownStatements } from "../model/rules/list.js";
import type { ClueDescription, GridRuleDescription, Rule } from "../model/rules/rule.js";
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

/** The rules that a puzzle adds to classic sudoku, each once. */
function rulesOf(puzzle: Board): Rule[] {
  const { regions, rules = [], clues = [] } = puzzle.variant ?? {};
  const used = [
    regions && jigsaw,
    ...clues.map(({ kind }) => CLUE_RULES.get(kind)),
    ...rules.map((name) => GRID_RULES.get(name)),
  ];
  return [...new Set(used)].filter((rule) => rule !== undefined);
}

function cluesOn({ grid, variant }: Board, square: Square): Clue[] {
  const index = indexOf(grid, square);
  return (variant?.clues ?? []).filter(({ squares }) => squares.some((each) => indexOf(grid, each) === index));
}

/** The rules that a puzzle adds to classic sudoku, a sentence or two each, to state beside its board. */
export function statements(puzzle: Board): string[] {
  const clues = puzzle.variant?.clues ?? [];
  return rulesOf(puzzle).flatMap(({ name, statement }) =>
    CLUE_RULES.get(name)?.statementOf ? ownStatements(clues, name) : statement,
  );
}

/** The `rules` with which `generate` makes puzzles like this one. A rule that it cannot make is left out. */
export function variantsOf(puzzle: Board): string[] {
  const names = joinParts(rulesOf(puzzle).flatMap(({ generated }) => generated?.name ?? []));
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
