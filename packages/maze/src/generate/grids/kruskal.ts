import { firstSide, NOWHERE } from "../../model/grids/grid.js";
import { TUNNEL } from "../../model/grids/weave.js";
import { REPORT_MASK } from "../../model/progress.js";
import { createPieces, type Pieces } from "../pieces.js";
import { createScramble } from "../scramble.js";
import { ANY, type GridCarver, type Site } from "./site.js";

/** Right and down, which between them name each wall of a square grid once. */
const SQUARE_WALLS = [2, 1];
const ALL_AROUND = 15;
/** One cell in so many is tried as a crossing. */
const CROSSING_ODDS = 5;

/** Lays crossings before any other passage, since few corridors stay straight by chance. */
function layCrossings(site: Site, { rootOf, unite }: Pieces): void {
  const { cells, grid, random } = site;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0 || random(CROSSING_ODDS) > 0) continue;
    if ((site.sidesTo(cell, ANY) & ALL_AROUND) !== ALL_AROUND) continue;
    // The cell below is untouched so far, so only the way across could close a loop.
    if (rootOf(cell - 1) === rootOf(cell + 1)) continue;
    const [over, under] = random(2) === 0 ? [0, 2] : [2, 0];
    for (const side of [over, over + 1]) unite(cell, site.open(cell, side));
    const mouth = grid.neighbour(cell, under);
    unite(mouth, site.open(mouth, under + 1 + TUNNEL));
    site.step("carve", cell);
  }
}

/** Goes through the walls in random order, and removes each that parts two pieces. Passages already there are kept. */
export const kruskal: GridCarver = (site) => {
  const { cells, grid, states } = site;
  const pieces = createPieces(cells.length);
  const { unite } = pieces;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let sides = states[cell] && cells[cell]; sides !== 0; sides &= sides - 1)
      unite(cell, grid.neighbour(cell, firstSide(sides)));
  }
  if (site.isWoven) layCrossings(site, pieces);

  const isSquare = site.isWoven || site.layout.grid === "square";
  const walls = isSquare ? SQUARE_WALLS : Array.from({ length: grid.sides }, (_, side) => side);
  const bits = Math.max(8, 32 - Math.clz32(walls.length * cells.length));
  const scramble = createScramble(bits, site.random);
  for (let turn = 0; turn < 1 << bits && !site.isSpanned; turn++) {
    if ((turn & REPORT_MASK) === 0) site.report(site.passages);
    const wall = scramble(turn);
    const cell = Math.floor(wall / walls.length);
    if (cell >= cells.length || !states[cell]) continue;
    const side = walls[wall % walls.length];
    const other = grid.neighbour(cell, side);
    if (other === NOWHERE || other < cell || !states[other] || site.isBridge(cell) || site.isBridge(other)) continue;
    if (unite(cell, other)) site.step("carve", site.open(cell, side));
  }
};
