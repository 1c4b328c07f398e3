import { firstSide } from "../../model/grids/grid.js";
import { ANY, type MazeBuilder } from "../builder.js";
import { countSides, createSidePicker } from "../choices.js";

/** Removes a share of the dead ends, evenly spread, by opening a wall of each. */
export function braid(builder: MazeBuilder, share: number): void {
  const { cells, grid, random } = builder;
  const pick = createSidePicker(random);
  const isDeadEnd = (cell: number): boolean => builder.states[cell] !== 0 && countSides(cells[cell]) === 1;
  let ahead = 0;
  for (let cell = 0; cell < cells.length; cell++) ahead += Number(isDeadEnd(cell));
  let wanted = Math.round(ahead * share);
  for (let cell = 0; wanted > 0 && ahead > 0; cell++) {
    if (!isDeadEnd(cell) || random(ahead--) >= wanted) continue;
    let [toAny, toDeadEnds] = [0, 0];
    for (let sides = builder.sidesTo(cell, ANY) & ~cells[cell]; sides !== 0; sides &= sides - 1) {
      const other = grid.through(cell, firstSide(sides));
      if (!builder.isBridge(other)) toAny |= sides & -sides;
      if (isDeadEnd(other)) toDeadEnds |= sides & -sides;
    }
    if (toAny === 0) continue;
    // Joining two dead ends removes both with one opening.
    const side = pick((wanted > 1 ? toDeadEnds : toAny & ~toDeadEnds) || toAny);
    const removesTwo = (toDeadEnds >> side) & 1;
    if (builder.open(cell, side) > cell) ahead -= removesTwo;
    wanted -= 1 + removesTwo;
    builder.step("braid", cell);
  }
}
