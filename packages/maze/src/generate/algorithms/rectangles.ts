// Generators that need a whole rectangle of squares. Any other grid has its own in by-rows.ts, but for division.
import { Int32Stack } from "@puzzlestack/stack";
import { carve, DOWN, RIGHT, UP } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import type { RectangleCarver } from "../builder.js";
import { createCoin } from "../choices.js";

/** Opens each square either upwards or to the right. */
export const binaryTree: RectangleCarver = (layout, random, report) => {
  const { rows, columns } = layout;
  const toss = createCoin(random);
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    for (let column = 0; column < columns; column++, index++) {
      if (column < columns - 1 && (row === 0 || toss())) carve(layout, index, RIGHT);
      else if (row > 0) carve(layout, index, UP);
    }
  }
};

/** Cuts each row into runs, and opens one square of each run upwards. */
export const sidewinder: RectangleCarver = (layout, random, report) => {
  const { rows, columns } = layout;
  const toss = createCoin(random);
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    for (let column = 0, run = 1; column < columns; column++, index++, run++) {
      if (column < columns - 1 && (row === 0 || toss())) carve(layout, index, RIGHT);
      else if (row > 0) {
        carve(layout, index - (run > 1 ? random(run) : 0), UP);
        run = 0;
      }
    }
  }
};

/** Splits a room in two with one door between the halves, until each room is a square. Rooms wait on a stack. */
export const division: RectangleCarver = (layout, random, report) => {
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
