// The rule of 45: whole units have a known total, and so have cages. What sticks in or out makes up the difference.
import type { Grid } from "../../../model/grid.js";
import { type Area, severalUnits, singleUnits } from "./areas.js";
import { cluesOf, perGrid } from "./clues.js";
import type { Sum } from "./sums.js";

/** Its squares are the outies, which are subtracted, and then the innies. */
export interface Equation extends Sum {
  readonly area: Area;
  /** What the area adds up to, and what the cages that are counted do. */
  readonly whole: number;
  readonly caged: number;
}

const MOST_SQUARES = 10;

/** A cage that crosses the area's edge is left out, or counted, or counted if it lies mostly inside. */
const CHOICES: readonly ((inside: number, length: number) => boolean)[] = [
  (inside, length) => inside === length,
  () => true,
  (inside, length) => 2 * inside > length,
];

function equationsOver(grid: Grid, areas: readonly Area[]): Equation[] {
  const { cages } = cluesOf(grid);
  if (cages.length === 0) return [];
  const found = new Map<string, Equation>();
  const cagesAt = grid.peers.map((): number[] => []);
  cages.forEach(({ squares }, cage) => {
    for (const square of squares) cagesAt[square].push(cage);
  });
  const [isInside, isCaged] = [new Uint8Array(grid.area), new Uint8Array(grid.area)];
  for (const area of areas) {
    isInside.fill(0);
    const counts = new Uint8Array(cages.length);
    for (const unit of area) {
      for (const square of grid.units[unit].squares) {
        isInside[square] = 1;
        for (const cage of cagesAt[square]) counts[cage]++;
      }
    }
    for (const isCounted of CHOICES) {
      isCaged.fill(0);
      let caged = 0;
      for (let at = 0; at < cages.length; at++) {
        if (counts[at] === 0) continue;
        const { squares, total } = cages[at];
        if (!isCounted(counts[at], squares.length) || squares.some((square) => isCaged[square])) continue;
        for (const square of squares) isCaged[square] = 1;
        caged += total;
      }
      const [innies, outies]: number[][] = [[], []];
      for (let square = 0; square < grid.area; square++)
        if (isInside[square] !== isCaged[square]) (isInside[square] ? innies : outies).push(square);
      const squares = [...outies, ...innies];
      if (caged === 0 || squares.length === 0 || squares.length > MOST_SQUARES) continue;
      const [key, whole] = [`${outies}/${innies}`, (area.length * grid.size * (grid.size + 1)) / 2];
      if (!found.has(key))
        found.set(key, { area, whole, caged, squares, negatives: outies.length, total: whole - caged });
    }
  }
  return [...found.values()];
}

export type Equations = (grid: Grid) => readonly Equation[];
export const overOneUnit: Equations = /* @__PURE__ */ perGrid((grid) => equationsOver(grid, singleUnits(grid)));
export const overSeveralUnits: Equations = /* @__PURE__ */ perGrid((grid) => equationsOver(grid, severalUnits(grid)));

/** Whether it has both innies and outies. */
export const isMixed = ({ squares, negatives }: Equation): boolean => negatives > 0 && negatives < squares.length;
