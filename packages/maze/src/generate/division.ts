import { Int32Stack } from "@puzzlestack/stack";
import { carve, DOWN, RIGHT } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import type { Carver } from "./carver.js";

/** Splits a room in two with one door between the halves, until each room is a square. Rooms wait on a stack. */
export const division: Carver = (layout, random, report) => {
  const { columns } = layout;
  const rooms = new Int32Stack();
  const add = (corner: number, height: number, width: number): void => {
    if (height * width === 1) return;
    rooms.push(corner);
    rooms.push(height);
    rooms.push(width);
  };
  add(0, layout.rows, columns);
  for (let done = 1; !rooms.isEmpty(); done++) {
    const width = rooms.pop();
    const height = rooms.pop();
    const corner = rooms.pop();
    if (height > width || (height === width && random(2) === 0)) {
      const above = 1 + random(height - 1);
      carve(layout, corner + (above - 1) * columns + random(width), DOWN);
      add(corner, above, width);
      add(corner + above * columns, height - above, width);
    } else {
      const left = 1 + random(width - 1);
      carve(layout, corner + random(height) * columns + left - 1, RIGHT);
      add(corner, height, left);
      add(corner + left, height, width - left);
    }
    if ((done & REPORT_MASK) === 0) report(done);
  }
};
