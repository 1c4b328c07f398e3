// A fish can only take a digit from a square that no template (way of placing it all over the grid) uses. Most digits have none.
import { sees } from "../../../../model/grid.js";
import type { Position } from "../../position.js";

/** The squares of one way to give each unit in `open` the digit, out of `free`, if there is a way. */
function spread(position: Position, open: readonly number[], free: readonly number[]): number[] | undefined {
  if (open.length === 0) return [];
  const { grid } = position;
  const counts = new Array<number>(grid.units.length).fill(0);
  for (const square of free) for (const unit of grid.unitsOf[square]) counts[unit]++;
  const tightest = open.reduce((best, unit) => (counts[unit] < counts[best] ? unit : best));
  for (const square of free) {
    const found = grid.unitsOf[square].includes(tightest) && spreadFrom(position, square, open, free);
    if (found) return found;
  }
  return undefined;
}

function spreadFrom(
  position: Position,
  square: number,
  open: readonly number[],
  free: readonly number[],
): number[] | undefined {
  const { grid } = position;
  return spread(
    position,
    open.filter((unit) => !grid.unitsOf[square].includes(unit)),
    free.filter((other) => other !== square && !sees(grid, square, other)),
  )?.concat(square);
}

function findUnused(position: Position, digit: number): number[] {
  const homes = [...position.values.keys()].filter((square) => position.has(square, digit));
  const open = [...position.grid.units.keys()].filter((unit) => position.places(unit, digit) !== 0);
  const used = new Set<number>();
  for (const square of homes)
    if (!used.has(square)) for (const each of spreadFrom(position, square, open, homes) ?? []) used.add(each);
  return homes.filter((square) => !used.has(square));
}

const known = new WeakMap<Position, { revision: number; squares: readonly number[] }[]>();

/** The squares in which a digit would leave some unit without a place for it, sooner or later. */
export function squaresInNoTemplate(position: Position, digit: number): readonly number[] {
  const byDigit = known.get(position) ?? [];
  known.set(position, byDigit);
  const revision = position.revisions[digit];
  if (byDigit[digit]?.revision !== revision) byDigit[digit] = { revision, squares: findUnused(position, digit) };
  return byDigit[digit].squares;
}
