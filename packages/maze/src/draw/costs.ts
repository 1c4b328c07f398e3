// The costs of a weighted map, as shades under its drawing.
import type { Drawing } from "@puzzlestack/stack/puzzle";
import { BANDS, bandColour } from "../model/colours.js";
import { costBands } from "../model/cost-bands.js";
import { type Maze, squareAt } from "../model/maze.js";
import { hex, paths } from "./path-data.js";

export function withCosts(drawing: Drawing, maze: Maze, costs: ArrayLike<number>): Drawing {
  const floors = Array.from({ length: BANDS }, (): string[] => []);
  costBands(maze, costs).forEach((band, index) => {
    const { row, column } = squareAt(maze, index);
    if (band) floors[band - 1].push(`M${column} ${row}H${column + 1}V${row + 1}H${column}Z`);
  });
  const shades = floors.flatMap((parts, band) => paths(parts, { role: "distance", colour: hex(bandColour(band + 1)) }));
  const [paper, ...rest] = drawing.shapes;
  return { ...drawing, shapes: [paper, ...shades, ...rest] };
}
