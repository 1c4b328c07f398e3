import type { Condition } from "../../model/constraint.js";
import type { Grid } from "../../model/grid.js";

/** The squares add up to `total`, when the first `negatives` of them are subtracted. */
export type Equation = Extract<Condition, { kind: "sum" }>;

/** Splits squares into groups of peers, large ones first. */
export function groupsOf({ sight, area, unitsOf, units }: Grid, squares: readonly number[]): number[][] {
  const groups: number[][] = [];
  const shares = new Uint8Array(units.length);
  for (let rest = squares; rest.length > 0; ) {
    shares.fill(0);
    let fullest = 0;
    for (const square of rest) for (const unit of unitsOf[square]) if (++shares[unit] > shares[fullest]) fullest = unit;
    const group = rest.filter((square) => unitsOf[square].includes(fullest));
    for (const square of rest) if (group.every((member) => sight[square * area + member])) group.push(square);
    groups.push(group);
    rest = rest.filter((square) => !group.includes(square));
  }
  return groups;
}

/** How far the total lies above the least that the squares can make, and below the most. */
export function slackOf(grid: Grid, { squares, negatives, total }: Equation): [number, number] {
  const [[minusLeast, minusMost], [plusLeast, plusMost]] = [squares.slice(0, negatives), squares.slice(negatives)].map(
    (side) => {
      const least = groupsOf(grid, side).reduce((sum, { length }) => sum + (length * (length + 1)) / 2, 0);
      return [least, side.length * (grid.size + 1) - least];
    },
  );
  return [total - plusLeast + minusMost, plusMost - minusLeast - total];
}
