import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import {
  checkChoice,
  checkIn,
  createRandom,
  PROGRESS_OPTIONS,
  PuzzleError,
  readOptions,
  renderSvg,
  revive,
  Timeline,
} from "./index.js";

class OwnError extends PuzzleError {}

class Sum extends Timeline {
  total = 0;
  add = (amount) => amount > 0 && this.takeTurn(amount).status === "moved";
  applyTurn(amount) {
    this.total += amount;
  }
  revertTurn(amount) {
    this.total -= amount;
  }
}

const draws = (seed) => {
  const random = createRandom(seed, OwnError);
  return Array.from({ length: 8 }, () => random(1000));
};
const reviveSum = (saved) => revive(saved, { begin: () => new Sum(), play: (game, move) => game.add(move) }, OwnError);

test("text seeds differ, and match their number and their other spelling", () => {
  expect(draws("class 4b")).not.toEqual(draws("class 4c"));
  expect(draws("42")).toEqual(draws(42));
  expect(draws("caf\u00e9")).toEqual(draws("cafe\u0301"));
});

test.each([
  () => draws(-1),
  () => draws(null),
  () => draws(2 ** 32),
  () => readOptions(null, {}, OwnError),
  () => readOptions({ shouldStop: true }, PROGRESS_OPTIONS, OwnError),
  () => checkChoice("level", "odd", ["easy"], OwnError),
  () => checkIn({ shouldStop: () => true }, OwnError),
  () => reviveSum(undefined),
  () => reviveSum({ puzzle: "", moves: [1, -1], cursor: 0 }),
])("%s throws the package's own error", (call) => expect(call).toThrow(OwnError));

test("a revived game stands at its cursor, and goes both ways", () => {
  const game = reviveSum({ puzzle: "", moves: [1, 2, 4], cursor: 2 });
  const totals = [game.total];
  for (const step of ["redo", "redo", "undo", "restart"]) {
    game[step]();
    totals.push(game.total);
  }
  expect(totals).toEqual([3, 7, 7, 3, 0]);
});

test("text stays text in an SVG", () => {
  const text = '</text><a href="x">&';
  const shapes = [{ kind: "text", role: "given", x: 0, y: 0, size: 1, text, colour: '"><b' }];
  const svg = renderSvg({ title: text, left: 0, top: 0, width: 1, height: 1, shapes });
  expect(svg.match(/<\/?\w+/g)).toEqual(["<svg", "<title", "</title", "<text", "</text", "</svg"]);
});

test("a seed draws what pure-rand does, also where many draws are thrown away", () => {
  const [random, generator] = [createRandom(7, PuzzleError), xoroshiro128plus(7)];
  generator.jump();
  const counts = Array(200)
    .fill([1, 2, 3, 1000, 12 ** 8, 2 ** 30, 2 ** 30 + 1, 2 ** 31 - 1, 2 ** 31, 2 ** 32])
    .flat();
  expect(counts.map((count) => random(count))).toEqual(counts.map((count) => uniformInt(generator, 0, count - 1)));
});
