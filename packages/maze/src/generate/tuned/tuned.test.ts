import { createRandom } from "@puzzlestack/stack/puzzle";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Carving, generate, MazeError } from "../../index.js";
import { walledGrid } from "../../model/passages.js";
import { FRESH, MazeBuilder } from "../builder.js";

const side = fc.integer({ min: 1, max: 14 });

// A carving always runs the general generator, and its result comes from the tuned one.
test.each(["square", "hex"])("the tuned %s backtracker agrees with the general one", (grid) => {
  fc.assert(
    fc.property(side, side, fc.nat(), fc.constantFrom(0, 0.5), (rows, columns, seed, braid) => {
      const carving = new Carving({ grid, rows, columns, seed, braid });
      while (carving.forward());
      expect(carving.maze).toEqual(carving.result);
    }),
    { numRuns: 50 },
  );
});

test.each(["square", "hex", "triangle", "circle"])("a %s builder finds the sides that its grid does", (name) => {
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      const [layout, random] = [walledGrid(name, rows, columns), createRandom(seed, MazeError)];
      const cells = [...layout.cells.keys()];
      for (const cell of cells) if (random(8) === 0) layout.cells[cell] = 256;
      const builder = new MazeBuilder(layout, random, {});
      const floors = cells.filter((cell) => layout.cells[cell] === 0);
      const fresh = new Set(floors.filter(() => random(2) === 0));
      for (const cell of floors) if (!fresh.has(cell)) builder.root(cell);
      const sides = Array.from({ length: builder.grid.sides }, (_, each) => each);
      const plain = (cell) =>
        sides.reduce((bits, each) => bits | (fresh.has(builder.grid.neighbour(cell, each)) << each), 0);
      expect(floors.map((cell) => builder.sidesTo(cell, FRESH))).toEqual(floors.map(plain));
    }),
    { numRuns: 25 },
  );
});

/** Eller's method with a label for each set. A square takes two tosses, and a random number serves 15 squares. */
function plainEller(rows, columns, seed) {
  const random = createRandom(seed, MazeError);
  const cells = new Uint8Array(rows * columns);
  let sets = Array.from({ length: columns }, () => Symbol());
  for (let cell = 0, tosses = 0; cell < cells.length; cell++, tosses >>= 2) {
    if (cell % 15 === 0) tosses = random(1 << 30);
    const [column, isLast] = [cell % columns, cell + columns >= cells.length];
    const [here, right] = [sets[column], sets[column + 1]];
    if (right && here !== right && (isLast || tosses & 1)) {
      sets = sets.map((set) => (set === right ? here : set));
      cells[cell] |= 4;
      cells[cell + 1] |= 8;
    }
    if (isLast) continue;
    if (tosses & 2 && sets.filter((set) => set === here).length > 1) sets[column] = Symbol();
    else {
      cells[cell] |= 2;
      cells[cell + columns] |= 1;
    }
  }
  return cells;
}

test("Eller's method by rings agrees with the one by labels", () => {
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      expect(generate({ algorithm: "eller", rows, columns, seed }).cells).toEqual(plainEller(rows, columns, seed));
    }),
  );
});
