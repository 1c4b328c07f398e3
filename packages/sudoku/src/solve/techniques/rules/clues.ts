// A puzzle's constraints, gathered into the clues that a solver sees and speaks of.
import { type Constraint, narrowed, type Source } from "../../../model/constraint.js";
import { bitOf } from "../../../model/digits.js";
import { type Grid, sees, squareAt, squareName } from "../../../model/grid.js";
import { GRID_RULES } from "../../../model/rules/list.js";
import { narrowedSum, type Sum } from "./sums.js";

export interface Clue extends Source {
  readonly squares: readonly number[];
  /** What it leaves of its squares' candidates, in their order. */
  readonly narrow: (masks: readonly number[]) => number[];
  /** For a sum that is weighed only by its bounds while more than `mostOpen` of its squares are open. */
  readonly bounded?: Sum & { readonly mostOpen: number };
}

/** A cage with a sum, and every set of digits that makes it. */
export interface Cage extends Clue {
  readonly total: number;
  readonly sets: readonly number[];
}

export interface Clues {
  readonly all: readonly Clue[];
  readonly cages: readonly Cage[];
  readonly others: readonly Clue[];
  /** The clues on each square. */
  readonly at: readonly (readonly Clue[])[];
}

/** Keeps what is worked out from a grid. */
export function perGrid<Value>(workOut: (grid: Grid) => Value): (grid: Grid) => Value {
  const known = new WeakMap<Grid, Value>();
  return (grid) => {
    const value = known.get(grid) ?? workOut(grid);
    known.set(grid, value);
    return value;
  };
}

/** A constraint's narrowing, which also knows that squares that see each other differ. */
function narrowing(grid: Grid, constraint: Constraint): Clue["narrow"] {
  if (constraint.kind === "sum" || constraint.kind === "weighted")
    return (masks) => narrowedSum(grid, constraint, masks);
  const aware =
    constraint.kind === "pair" && sees(grid, constraint.squares[0], constraint.squares[1])
      ? { ...constraint, partners: constraint.partners.map((mask, at) => mask & ~bitOf(at + 1)) }
      : constraint;
  return (masks) => narrowed(aware, masks);
}

function clueOf(grid: Grid, parts: readonly Constraint[]): Clue | Cage {
  const [first] = parts;
  const { rule, label, demand } = first.source;
  if (parts.length === 1 && new Set(first.squares).size === first.squares.length) {
    const clue = { rule, label, demand, squares: first.squares, narrow: narrowing(grid, first) };
    return first.kind === "set" && first.total !== undefined
      ? Object.assign(clue, { total: first.total, sets: first.sets })
      : clue;
  }
  const squares = [...new Set(parts.flatMap((part) => part.squares))];
  const links = parts.map((part) => ({
    places: part.squares.map((square) => squares.indexOf(square)),
    narrow: narrowing(grid, part),
  }));
  const narrowAll = (masks: readonly number[]): number[] => {
    const left = [...masks];
    for (let isChanged = true; isChanged; ) {
      isChanged = false;
      for (const { places, narrow } of links) {
        narrow(places.map((at) => left[at])).forEach((mask, own) => {
          isChanged ||= (left[places[own]] & ~mask) !== 0;
          left[places[own]] &= mask;
        });
      }
    }
    return left;
  };
  return { rule, label, demand, squares, narrow: narrowAll };
}

/** A clue that makes sums equal is told of one equation at a time, spelt out, unless it is as plain as an arrow. */
function equationsOf(grid: Grid, parts: readonly Constraint[]): Clue[] | undefined {
  const sums = parts.filter((part) => part.kind === "sum").filter(({ total }) => total === 0);
  if (sums.length < parts.length || (sums.length === 1 && sums[0].negatives < 2)) return undefined;
  return sums.map((sum) => {
    const names = sum.squares.map((square) => squareName(squareAt(grid, square)));
    const sides = [names.slice(0, sum.negatives), names.slice(sum.negatives)].map((side) => side.join(" + ") || "0");
    return { ...clueOf(grid, [sum]), demand: `${sum.source.demand}: ${sides.join(" = ")}` };
  });
}

export const isCage = (clue: Clue): clue is Cage => "sets" in clue;

/** Whether it is one pair of neighbours under a rule of the whole grid, with nothing drawn. */
export const isUnmarked = ({ rule, squares }: Clue): boolean => GRID_RULES.has(rule) && squares.length === 2;

/** Digits that merely differ are no clue here: their squares are peers. */
export const cluesOf: (grid: Grid) => Clues = /* @__PURE__ */ perGrid((grid) => {
  const bySource = new Map<Source, Constraint[]>();
  for (const part of grid.constraints)
    if (part.kind !== "distinct") bySource.set(part.source, [...(bySource.get(part.source) ?? []), part]);
  const all = [...bySource.values()].flatMap((parts) => equationsOf(grid, parts) ?? clueOf(grid, parts));
  const at = grid.peers.map((): Clue[] => []);
  for (const clue of all) for (const square of clue.squares) at[square].push(clue);
  return { all, cages: all.filter(isCage), others: all.filter((clue) => !isCage(clue)), at };
});
