// The law of leftovers: some lines, and as many regions, hold the same digits. So do the parts that they do not share.
import { unionOf } from "../../../model/constraint.js";
import type { Grid } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";
import { candidatesIn, type Finder, tell } from "../step.js";
import { capitalised, sayDigits, sayRemoved, saySquares } from "../words.js";
import { type Area, bands, sayArea } from "./areas.js";
import { perGrid } from "./clues.js";
import { scan } from "./scan.js";

interface Leftovers {
  readonly lines: Area;
  readonly regions: Area;
  /** Those in the lines alone, and those in the regions alone. */
  readonly sides: readonly (readonly number[])[];
  readonly squares: readonly number[];
}

function leftoversOf(grid: Grid, lines: Area): Leftovers {
  const squaresOf = (area: Area): number[] => area.flatMap((unit) => grid.units[unit].squares);
  const inLines = new Set(squaresOf(lines));
  const shares = range(grid.size).map(
    (region) => grid.units[region].squares.filter((each) => inLines.has(each)).length,
  );
  const regions = range(grid.size)
    .sort((one, other) => shares[other] - shares[one])
    .slice(0, lines.length)
    .sort((one, other) => one - other);
  const sides = [
    [...inLines].filter((square) => !regions.includes(grid.unitsOf[square][0])),
    squaresOf(regions).filter((square) => !inLines.has(square)),
  ];
  return { lines, regions, sides, squares: sides.flat() };
}

const allLeftovers = /* @__PURE__ */ perGrid((grid) =>
  range(grid.size - 2)
    .flatMap((more) => bands(grid, more + 1))
    .map((lines) => leftoversOf(grid, lines))
    .filter(({ sides: [{ length }] }) => length > 0 && 2 * length <= grid.size + 1)
    .sort((one, other) => one.squares.length - other.squares.length),
);

export const lawOfLeftovers: Finder = /* @__PURE__ */ scan(allLeftovers, (position, leftovers) => {
  const { lines, regions, sides, squares } = leftovers;
  for (const [known, other] of [sides, sides.toReversed()]) {
    const digits = unionOf(position.masksOf(known));
    const eliminations = candidatesIn(position, other, ~digits);
    if (eliminations.length === 0) continue;
    return tell(position, "law of leftovers", { eliminations }, () => ({
      units: lines,
      squares,
      candidates: candidatesIn(position, known, digits),
      where: `Compare ${sayArea(position, lines)} with ${sayArea(position, regions)}.`,
      text: `${capitalised(sayArea(position, lines))} ${lines.length > 1 ? "hold" : "holds"} the same digits as ${sayArea(position, regions)}. Take away the squares that they share, and what is left over must match: ${saySquares(position, sides[0])} on one side, ${saySquares(position, sides[1])} on the other. ${saySquares(position, known)} can hold only ${sayDigits(digits, "or")}, so ${sayRemoved(eliminations)}.`,
    }));
  }
  return undefined;
});
