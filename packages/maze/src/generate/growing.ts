// Generators that grow one tree outwards, and differ in where they go on from.
import { Int32Stack } from "@puzzlestack/stack";
import { carve, offsetsOf, opposite, WAYS } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import { type Carver, createPicker, ROOT, waysInside, waysToFresh } from "./carver.js";

const COLUMN_STEPS = offsetsOf({ columns: 0 });

/** Goes on from the newest square, and backs up along its stack when that is hemmed in. */
export const backtracker: Carver = (layout, random, report) => {
  const offsets = offsetsOf(layout);
  const pick = createPicker(random);
  const stack = new Int32Stack();
  const { columns, cells } = layout;
  let index = random(cells.length) | 0;
  let column = index % columns;
  cells[index] = ROOT;
  for (let done = 1; done < cells.length; done++) {
    let ways = waysToFresh(layout, index, column);
    while (ways === 0) {
      index = stack.pop();
      column = index % columns;
      ways = waysToFresh(layout, index, column);
    }
    const way = pick(ways);
    // A square with no other fresh neighbour is not worth coming back to.
    if (way !== ways) stack.push(index);
    cells[index] |= way;
    index += offsets[way];
    cells[index] = opposite(way);
    column += COLUMN_STEPS[way];
    if ((done & REPORT_MASK) === 0) report(done);
  }
};

/** Walks until it is hemmed in, then hunts in reading order for the first square left out. */
export const huntAndKill: Carver = (layout, random, report) => {
  const { cells } = layout;
  const offsets = offsetsOf(layout);
  const pick = createPicker(random);
  cells[0] = ROOT;
  for (let done = 1, index = 0, hunted = 0; done < cells.length; done++) {
    const ways = waysToFresh(layout, index);
    if (ways === 0) {
      while (cells[hunted] !== 0) hunted++;
      index = hunted;
      carve(layout, index, pick(waysInside(layout, index) & ~waysToFresh(layout, index)));
    } else {
      const way = pick(ways);
      carve(layout, index, way);
      index += offsets[way];
    }
    if ((done & REPORT_MASK) === 0) report(done);
  }
};

function takeAt(items: number[], place: number): number {
  const item = items[place];
  items[place] = items[items.length - 1];
  items.pop();
  return item;
}

/** Joins a random square of the frontier to the maze. */
export const prim: Carver = (layout, random, report) => {
  const { cells } = layout;
  const offsets = offsetsOf(layout);
  const pick = createPicker(random);
  const ON_FRONTIER = 32;
  const frontier = [random(cells.length)];
  cells[frontier[0]] = ROOT;
  for (let done = 0; frontier.length > 0; done++) {
    const index = takeAt(frontier, random(frontier.length));
    let inward = 0;
    for (let ways = waysInside(layout, index); ways !== 0; ways &= ways - 1) {
      const next = index + offsets[ways & -ways];
      if (cells[next] & (WAYS | ROOT)) inward |= ways & -ways;
      else if (cells[next] === 0) {
        cells[next] = ON_FRONTIER;
        frontier.push(next);
      }
    }
    if (inward) carve(layout, index, pick(inward));
    if ((done & REPORT_MASK) === 0) report(done);
  }
};

/** Goes on from the newest square three times in four, and otherwise from a random one. */
export const growingTree: Carver = (layout, random, report) => {
  const offsets = offsetsOf(layout);
  const pick = createPicker(random);
  const active = [random(layout.cells.length)];
  layout.cells[active[0]] = ROOT;
  for (let done = 1; done < layout.cells.length; ) {
    const place = random(4) > 0 ? active.length - 1 : random(active.length);
    const ways = waysToFresh(layout, active[place]);
    if (ways === 0) {
      takeAt(active, place);
      continue;
    }
    const way = pick(ways);
    carve(layout, active[place], way);
    active.push(active[place] + offsets[way]);
    if ((++done & REPORT_MASK) === 0) report(done);
  }
};
