// The groups of whole units that solvers add up or compare.
import { type Grid, hasRegions } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";
import { isJigsaw, list, type OnGrid, sayUnit } from "../words.js";

/** Units that share no square. */
export type Area = readonly number[];

const MOST_REGIONS = 4;

export const singleUnits = ({ size, units }: Grid): Area[] =>
  range(units.length)
    .slice(units[0].kind === "region" ? 0 : size)
    .map((unit) => [unit]);

/** Each run of `count` rows, and of as many columns. */
export const bands = ({ size }: Grid, count: number): Area[] =>
  [size, 2 * size].flatMap((first) =>
    range(size - count + 1).map((from) => range(count).map((at) => first + from + at)),
  );

/** Each group of two or more regions that hang together. */
function clusters({ size, area, unitsOf }: Grid): Area[] {
  const touching = new Array<number>(size).fill(0);
  for (let square = 0; square < area; square++) {
    for (const next of [(square + 1) % size ? square + 1 : area, square + size]) {
      if (next >= area) continue;
      touching[unitsOf[square][0]] |= 1 << unitsOf[next][0];
      touching[unitsOf[next][0]] |= 1 << unitsOf[square][0];
    }
  }
  const regions = range(size);
  const groups = new Set(regions.map((region) => 1 << region));
  const found: Area[] = [];
  for (const group of groups) {
    const members = regions.filter((region) => (group >> region) & 1);
    if (members.length > 1) found.push(members);
    if (members.length === MOST_REGIONS) continue;
    for (const region of regions) if (touching[region] & group) groups.add(group | (1 << region));
  }
  return found;
}

/** Runs of lines and groups of regions, the smallest first. */
export const severalUnits = (grid: Grid): Area[] =>
  [...range(grid.size - 3).flatMap((more) => bands(grid, more + 2)), ...(hasRegions(grid) ? clusters(grid) : [])].sort(
    (one, other) => one.length - other.length,
  );

/** "row 1", "rows 1 to 3" or "the top left and top middle boxes" */
export function sayArea(position: OnGrid, area: Area): string {
  if (area.length === 1) return sayUnit(position, area[0]);
  const { size, units } = position.grid;
  const { kind } = units[area[0]];
  if (kind === "region") {
    const names = area.map((unit) => sayUnit(position, unit));
    return isJigsaw(position.grid)
      ? list(names)
      : `the ${list(names.map((name) => name.replace(/^the | box$/g, "")))} boxes`;
  }
  const numbers = area.map((unit) => String((unit % size) + 1));
  return `${kind}s ${area.length > 2 ? `${numbers[0]} to ${numbers.at(-1)}` : list(numbers)}`;
}
