import { describe, expect, test } from "vitest";
import { distanceShades, GRID_NAMES, generate, gridOf, planOf, solve } from "../index.js";

describe.each(GRID_NAMES)("the geometry of a %s maze", (name) => {
  const maze = generate({ grid: name, rows: 11, seed: 3 });
  const [grid, geometry] = [gridOf(maze), planOf(maze)];
  const all = geometry.patchesIn({ x: 0, y: 0 }, { x: grid.width, y: grid.height }).flat();
  const squareOf = (cell) => ({ row: Math.floor(cell / grid.columns), column: cell % grid.columns });

  test("has each cell in one patch", () => {
    const count = Array.from({ length: grid.rows }, (_, row) => grid.lengthOf(row)).reduce((sum, n) => sum + n);
    expect([all.length, new Set(all).size]).toEqual([count, count]);
  });

  test("finds the cell on each side of each door, and none beyond the border", () => {
    for (const cell of all) {
      const centre = grid.centreOf(cell);
      for (const { door, neighbour } of geometry.waysFrom(squareOf(cell)).filter(({ isTunnel }) => !isTunnel)) {
        const at = (share) => ({
          x: centre.x + (door.x - centre.x) * share,
          y: centre.y + (door.y - centre.y) * share,
        });
        expect([geometry.squareAt(at(0.97)), geometry.squareAt(at(1.03))]).toEqual([squareOf(cell), neighbour]);
      }
    }
    expect(geometry.squareAt({ x: grid.width / 2, y: -0.01 })).toBeUndefined();
  });

  test("has an open way for each step of the solution, along which the shades deepen", () => {
    const [path, shades] = [[...solve(maze).path], distanceShades(maze)];
    path.slice(1).forEach((neighbour, at) => {
      expect(geometry.waysFrom(path[at])).toContainEqual(expect.objectContaining({ neighbour, isOpen: true }));
    });
    const along = path.map(({ row, column }) => shades[row * maze.columns + column]);
    expect(along).toEqual([...along].sort((a, b) => a - b));
    expect(along.at(-1)).toBeGreaterThan(along[0]);
  });
});
