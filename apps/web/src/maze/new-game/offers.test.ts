import { difficulty, draw, GRID_NAMES, generate, LEVELS, maskOfShape, maskOfText, SHAPES } from "@puzzlestack/maze";
import { expect, test } from "vitest";
import { checkRoom, PAPERS } from "../../../book/index.js";
import { offersFor } from "./offers.js";
import { fits } from "./paper.js";

const ofWord = (word) => ({ shape: maskOfText(word), letters: word.length });
const ofRows = (width, rowAt) => ({
  shape: { width, rows: Array.from({ length: width }, (_, y) => rowAt(y)) },
  letters: 0,
});
const OWN = {
  I: ofWord("I"),
  Zoe: ofWord("Zoe"),
  Maze: ofWord("Maze"),
  "Happy birthday": ofWord("Happy birthday"),
  "a picture of dots": ofRows(200, (y) => (y % 60 < 8 ? [0, 8, 90, 98, 192, 200] : [])),
};

test.each(GRID_NAMES)("a word or picture on the %s grid is made at the lowest levels that it offers", (grid) => {
  for (const [name, { shape, letters }] of Object.entries(OWN)) {
    for (const algorithm of [undefined, "backtracker"]) {
      for (const [at, level] of offersFor({ grid, shape, letters, algorithm }).levels.slice(0, 2).entries())
        for (const seed of at ? [7] : [7, 8])
          expect(difficulty(generate({ grid, shape, level, algorithm, seed })).level, name).toBe(level);
    }
  }
});

test("only a shape that is too intricate for a level loses it", () => {
  expect(offersFor({ grid: "square", ...OWN.I }).levels).toEqual(LEVELS);
  expect(offersFor({ grid: "square", ...OWN.Maze }).levels).toEqual(["hard", "expert", "diabolical"]);
  for (const name of SHAPES)
    expect(offersFor({ grid: "square", shape: maskOfShape(name), letters: 0 }).levels, name).toEqual(LEVELS);
});

const print = (paper, maze) => () =>
  checkRoom({ form: "sheets", paper, isLargePrint: false }, { at: 0, perPage: 1, sample: draw(maze, { gaps: true }) });

test.each(GRID_NAMES)("the largest %s maze that fits a paper is one that a book prints", (grid) => {
  for (const paper of [PAPERS.a5, PAPERS.letter]) {
    const most = (sizeOf) =>
      Array.from({ length: 500 }, (_, side) => side + 1).findLast((side) => fits(paper, grid, sizeOf(side)));
    const [rows, columns] = [most((rows) => ({ rows, columns: 1 })), most((columns) => ({ rows: 1, columns }))];
    // The longest sides are tried apart, since a maze that has both takes seconds to draw.
    for (const size of grid === "circle"
      ? [{ rows }]
      : [
          { rows, columns: 5 },
          { rows: 5, columns },
        ])
      expect(print(paper, generate({ grid, ...size, seed: 1 }))).not.toThrow();
  }
});

test("a small paper is offered only the levels and sizes that it holds", () => {
  const [grid, shape, paper] = ["weave", maskOfShape("star"), PAPERS.a5];
  const { levels, sizes } = offersFor({ grid, shape, letters: 0, paper });
  expect([levels.at(-1), Object.keys(sizes).at(-1)]).toEqual(["expert", "large"]);
  expect(print(paper, generate({ grid, shape, level: "expert", seed: 2 }))).not.toThrow();
  expect(print(paper, generate({ grid, shape, level: "diabolical", seed: 2 }))).toThrow("too small");
});
