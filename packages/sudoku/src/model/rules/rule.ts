// What an entry of the rule table holds, and the parts that entries are built from.
import type { Shape, Style } from "@puzzlestack/stack/puzzle";
import { type Condition, type Source, weightedSum } from "../constraint.js";
import { bitOf } from "../digits.js";
import { type Square, squareName } from "../grid.js";
import type { Clue, ClueKind, RuleName, Variant } from "../variant.js";
import type { Sheet } from "./pen.js";

/** Gives the phrase for a key of `STATEMENTS`, with its placeholders filled from `values`. */
export type Wording = (key: string, values?: Readonly<Record<string, string>>) => string;

/** How a clue's squares lie. A lane is a whole row or column, and a side is one that is read from the end where its number stands. Clues are drawn in this order, so broad marks come first. */
export const CLUE_SHAPES = ["square", "line", "area", "edge", "corner", "diagonal", "lane", "side"] as const;

/** How a clue's squares lie, which decides how an editor takes it and how other programs write it. */
export type ClueShape = (typeof CLUE_SHAPES)[number];

/** A kind of puzzle that `generate` makes. */
export interface VariantDescription {
  /** As `rules` takes it. */
  readonly name: string;
  readonly title: string;
  /** The sizes to offer, where others do not fit the rule or take too long. */
  readonly sizes?: readonly number[];
}

/** The sizes of a rule that no 4x4 grid obeys. */
export const SIZES_ABOVE_FOUR: readonly number[] = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

/** What a program needs in order to offer a rule. */
export interface RuleDescription {
  /** As a puzzle's text has it. */
  readonly name: string;
  /** As a menu has it. */
  readonly title: string;
  /** The rule as it is stated beside a board. */
  readonly statement: string;
  /** The kind of puzzle that is generated with it, if there is one. Rules that come together share it. */
  readonly generated?: VariantDescription;
  /** Its name in Interactive Sudoku Solver, if it has one. */
  readonly iss?: string;
}

/** A rule of the whole grid. */
export interface GridRuleDescription extends RuleDescription {
  /** The rule that it becomes in a mirror, if that is another. */
  readonly mirrored?: RuleName;
}

/** A kind of clue. */
export interface ClueDescription extends RuleDescription {
  readonly shape: ClueShape;
  /** The fewest and most squares that a clue has, and the same for its numbers. Several numbers are digits. */
  readonly squares: readonly [number, number];
  readonly numbers?: readonly [number, number];
  /** Whether its squares come in two groups or more, as a clue's `groups` tell. */
  readonly hasGroups?: boolean;
  /** Whether each clue carries its rule as a `table`, in rows of numbers. */
  readonly hasTable?: boolean;
  /** What the rows of that table hold. */
  readonly tableRows?: string;
  /** How to enter one, where its shape does not tell. */
  readonly how?: string;
  /** For a mark on an edge, what each square is to the other, if their order matters. */
  readonly sides?: readonly [string, string];
  /** The kind that it counts as where puzzles are compared, since relabelling the digits turns one into the other. */
  readonly relabelled?: ClueKind;
}

/** How the generator lays clues on a solution. `cover` and `part` are shares of the grid and of the possible marks. */
export type Layout =
  | {
      readonly as: "lines";
      /** The most squares that a line has. The fewest are three. */
      readonly longest: number;
      readonly cover: number;
      readonly numbers?: readonly number[];
      /** Whether a line may begin with these digits, in these regions. Unless given, whether they obey the clue. */
      readonly mayBegin?: (digits: readonly number[], regions: readonly number[]) => boolean;
      /** Whether a line through these regions says anything. */
      readonly mayEnd?: (regions: readonly number[]) => boolean;
      /** Whether a line grows at both ends at once. */
      readonly isFromMiddle?: true;
    }
  /** An edge gets the first of `kinds` that holds. */
  | { readonly as: "marks"; readonly kinds: readonly ClueKind[]; readonly part: number; readonly isInRegions?: true }
  | { readonly as: "every-mark"; readonly kinds: readonly ClueKind[] }
  | { readonly as: "squares"; readonly kinds: readonly ClueKind[]; readonly cover: number }
  | {
      readonly as: "sides";
      readonly part: number;
      readonly numberOf: (digits: readonly number[]) => number | undefined;
    }
  | { readonly as: "lanes"; readonly numberOf: (digits: readonly number[]) => number };

export interface Generated extends VariantDescription {
  /** A variant that leaves this one no mark to show. */
  readonly rival?: string;
  /** Why its clues do not fit a size, as a sentence. */
  readonly fault?: (size: number) => string | undefined;
  readonly layout?: (size: number) => Layout;
}

/** The words, as patterns, by which a title or a remark tells of a rule that its puzzle must then have. */
export interface Words {
  readonly anywhere?: string;
  /** Those that name it only beside "sudoku", since they are also techniques, numerals or plain English. */
  readonly besideSudoku?: string;
  /** What a puzzle's fields have if it is as the words say. Unless given, the rule's name. */
  readonly keptBy?: RegExp;
}

/** An entry of the table. */
export interface Rule extends RuleDescription {
  readonly generated?: Generated;
  readonly words?: Words;
  /** The look of each role that it draws with, besides those that all rules share. */
  readonly roles?: Readonly<Record<string, Style>>;
}

/** A kind of clue in f-puzzles, whose fields there follow from its shape. */
export interface FPuzzlesClue {
  /** The lists that hold it. It is written to the first. */
  readonly lists: readonly string[];
  /** Its value, where kinds share a list. */
  readonly letter?: string;
  /** Whether the first square is listed apart, as its circle. */
  readonly hasCircle?: true;
  /** The cosmetic that a setter may lay on it, and that then says no more. */
  readonly cosmetic?: "cage" | "circle" | "rectangle" | "text";
  /** For a clue that only an add-on knows: its name there, and the cosmetics that show it to everyone else. */
  readonly addOn?: {
    readonly name: string;
    readonly colour: string;
    readonly isUnordered?: true;
    /** The places on a line that have a circle, with -1 for the last. */
    readonly circles?: readonly number[];
    /** What surrounds a number outside the grid. */
    readonly symbol?: string;
  };
  /** Our numbers for theirs, or nothing if theirs make it another rule. */
  readNumbers?(numbers: readonly number[], size: number): readonly number[] | undefined;
}

/** A kind of clue: what it forbids, how it narrows candidates, how it says so, and how it is drawn. */
export interface ClueRule extends Rule, Omit<ClueDescription, "generated"> {
  /** Whether a clue may pass through a square twice, as a line that crosses itself does. */
  readonly mayRevisit?: boolean;
  /** Whether a line may end on its first square, and so be a loop. */
  readonly mayClose?: boolean;
  /** Whether a square may come any number of times, and then counts as often. */
  readonly mayRepeat?: boolean;
  /** Whether it means nothing on a grid with no boxes or regions. */
  readonly needsRegions?: boolean;
  /** Whether each of its marked squares says the same, whichever others are marked. */
  readonly standsAlone?: true;
  /** What is drawn on a line's first square and its last, such as "the bulb". */
  readonly ends?: readonly [first: string, last?: string];
  readonly fPuzzles?: FPuzzlesClue;
  /** The clue as f-puzzles must be given it, which may be as another kind; nothing if it has no such clue. */
  forFPuzzles?(clue: Clue, size: number): Clue | undefined;
  /**
   * For marks that bind squares beyond their own: a clue for each mark, with all the squares that it reads. `holds`,
   * `conditions` and `say` are given these. `clues` are all the puzzle's.
   */
  spread?(clue: Clue, size: number, clues: readonly Clue[]): Clue[];
  /** How many table entries a clue may come to for each of its squares and digits, where that is more than a few. */
  entriesOf?(clue: Clue): number;
  /** In place of `statement`, where each clue has a rule of its own. */
  statementOf?(clue: Clue, clues: readonly Clue[], wording: Wording): string;
  /** The phrases that `statementOf` asks for, by key. */
  readonly phrases?: Readonly<Record<string, string>>;
  /** What else is wrong with a clue, as a sentence, whatever the digits. */
  fault?(clue: Clue, size: number): string | undefined;
  /** Whether the digits of its squares obey it. `regions` has the region of each square of the grid. */
  holds(digits: readonly number[], clue: Clue, size: number, regions: readonly number[]): boolean;
  /** The same, in the terms that searches and hints work with. `squares` are the clue's, by index. */
  conditions(squares: readonly number[], clue: Clue, size: number, regions: readonly number[]): Condition[];
  say(clue: Clue): Omit<Source, "rule">;
  /** What the square at some place in `squares` is to the clue, where its label would not tell. */
  sayAt?(clue: Clue, place: number): string;
  draw(clue: Clue, sheet: Sheet): Shape[];
}

/** A rule of the whole grid. */
export interface GridRule extends Rule, Omit<GridRuleDescription, "generated"> {
  /** The rules that together say just what this one does. */
  readonly parts?: readonly RuleName[];
  /** Whether it binds the squares that have no mark. */
  readonly isNegative?: true;
  /** Its switch in f-puzzles, or its member of the list `negative`. With neither, its units go as extra regions. */
  readonly fPuzzles?: { readonly switch?: string; readonly negative?: string };
  fault?(size: number): string | undefined;
  conditions(size: number, variant: Variant): (Condition & Omit<Source, "rule">)[];
  /** Its mark on the grid. A picture states a rule that has none in its caption. */
  draw?(size: number): Shape[];
}

/** Names a square of a line by its place, and its ends by what is drawn there. */
export function placeOn(label: string, { squares }: Clue, place: number, end?: string | false): string {
  return `${end || `square ${place + 1} of ${squares.length}`} on ${label}`;
}

interface LineRule extends Omit<ClueRule, "shape" | "squares" | "say">, Partial<Pick<ClueRule, "squares">> {
  /** Such as "thermometer". */
  readonly noun: string;
  /** What it asks, as a clause. */
  demand(clue: Clue): string;
}

/** A clue along two squares or more. */
export function line({ noun, ends, demand, ...rule }: LineRule): ClueRule {
  const labelOf = ({ squares }: Clue): string => `the ${noun} from ${squareName(squares[0])}`;
  return {
    shape: "line",
    ends,
    squares: [2, ANY],
    how: `Drag from ${ends?.[0] ?? "one end"}, or tap each square in turn.`,
    say: (clue) => ({ label: labelOf(clue), demand: demand(clue) }),
    sayAt: (clue, place) =>
      placeOn(labelOf(clue), clue, place, place === 0 ? ends?.[0] : place === clue.squares.length - 1 && ends?.[1]),
    ...rule,
  };
}

/** The row or column of a clue along a lane, counted from 0. */
export function laneOf({ squares: [first, second] }: Clue): {
  readonly axis: "row" | "column";
  readonly index: number;
} {
  const axis = first.row === second.row ? "row" : "column";
  return { axis, index: first[axis] };
}

/** The side of the grid from which a clue's row or column is read. */
export function sideOf(clue: Clue): "left" | "right" | "top" | "bottom" {
  const [{ row, column }] = clue.squares;
  if (laneOf(clue).axis === "row") return column === 0 ? "left" : "right";
  return row === 0 ? "top" : "bottom";
}

export const isLoop = ({ squares }: Clue): boolean =>
  squares.length > 3 && squareName(squares[0]) === squareName(squares[squares.length - 1]);

/** Parts a clue's squares, or their digits, into its groups. */
export function groupsOf<Item>(items: readonly Item[], { groups = [items.length] }: Clue): Item[][] {
  const rest = [...items];
  return groups.map((length) => rest.splice(0, length));
}

export const ANY = Number.POSITIVE_INFINITY;
export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
export const total = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum + digit, 0);
export const areDistinct = (digits: readonly number[]): boolean => new Set(digits).size === digits.length;
export const areNeighbours = (one: Square, other: Square): boolean =>
  Math.abs(one.row - other.row) + Math.abs(one.column - other.column) === 1;

export type Relation = (first: number, second: number) => boolean;

export const eachStep = (digits: readonly number[], holds: Relation): boolean =>
  digits.slice(1).every((digit, at) => holds(digits[at], digit));

export function partnersOf(size: number, holds: Relation): number[] {
  return range(size).map((first) =>
    range(size).reduce((mask, second) => (holds(first + 1, second + 1) ? mask | bitOf(second + 1) : mask), 0),
  );
}

/** A pair for each two squares that follow one another. */
export function stepPairs(squares: readonly number[], size: number, holds: Relation): Condition[] {
  const partners = partnersOf(size, holds);
  return squares.slice(1).map((square, at) => ({ kind: "pair", squares: [squares[at], square], partners }));
}

/** Up to so many groups, each is compared with every other. */
const MOST_COMPARED = 8;

/** Some groups of squares all have one sum. A group of one square holds that sum, so the others need only match it. */
export function equalSumsOf(groups: readonly (readonly number[])[]): Condition[] {
  const sorted = groups.toSorted((one, other) => one.length - other.length);
  const compared = sorted[0].length === 1 || sorted.length > MOST_COMPARED ? sorted.slice(0, 1) : sorted;
  return compared.flatMap((one, at) =>
    sorted
      .slice(at + 1)
      .map((other) =>
        weightedSum([...one.map((square) => [square, -1] as const), ...other.map((square) => [square, 1] as const)], 0),
      ),
  );
}

/** Every two squares that lie one of some steps apart. No step goes up. */
export function pairsApart(size: number, steps: readonly (readonly [number, number])[]): [number, number][] {
  return range(size * size).flatMap((square) =>
    steps.flatMap(([down, across]): [number, number][] => {
      const [row, column] = [Math.floor(square / size) + down, (square % size) + across];
      return row < size && column >= 0 && column < size ? [[square, row * size + column]] : [];
    }),
  );
}

export const SIDE_BY_SIDE = [
  [0, 1],
  [1, 0],
] as const;
