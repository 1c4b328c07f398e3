import { generate, goalBoard, parse, reachableGoals } from "@puzzlestack/fifteen";
import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, isSetback } from "./guide.js";
import { FIRST_ROW, LAST_ROWS, shuffled, WHOLE_BOARD } from "./tasks.js";

function slideFrom(board, square) {
  const blank = board.tiles.indexOf(0);
  const apart = (of) => Math.abs(of(square) - of(blank));
  expect(apart((at) => at % board.columns) + apart((at) => Math.floor(at / board.columns))).toBe(1);
  return {
    ...board,
    tiles: board.tiles.map((tile, at) => (at === blank ? board.tiles[square] : at === square ? 0 : tile)),
  };
}

/** Every move must gain ground, so this ends. */
function follow(start) {
  const aims = [];
  let board = start;
  for (let advice = advise(board); advice; ) {
    if (aims.at(-1) !== advice.aim) aims.push(advice.aim);
    expect(advice.finished).not.toContain(board.tiles[advice.way[0]]);
    board = slideFrom(board, advice.way[0]);
    const next = advise(board);
    if (next) expect(isSetback(advice, next)).toBe(false);
    advice = next;
  }
  return { board, aims };
}

test("following the guide solves any solvable board, and never moves a finished tile", () => {
  const side = fc.integer({ min: 2, max: 4 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      const board = generate({ rows, columns, seed, goal: "blank-last" });
      expect(follow(board).board.tiles).toEqual(goalBoard(board, "blank-last").tiles);
    }),
    { seed: 26, numRuns: 40 },
  );
});

test.each([
  [2, 3],
  [3, 2],
])("its move gains ground on every %ix%i board", (rows, columns) => {
  const orders = (left) =>
    left.length
      ? left.flatMap((tile) => orders(left.filter((other) => other !== tile)).map((rest) => [tile, ...rest]))
      : [[]];
  const boards = orders([0, 1, 2, 3, 4, 5])
    .map((tiles) => ({ rows, columns, tiles }))
    .filter((board) => reachableGoals(board, "blank-last").length > 0);
  const gaining = boards.filter((board) => {
    const advice = advise(board);
    const next = advice && advise(slideFrom(board, advice.way[0]));
    return advice && !(next && isSetback(advice, next));
  });
  // All but the goal itself.
  expect([boards.length, gaining.length]).toEqual([360, 359]);
});

test("a row's last two tiles are parked, joined and turned in", () => {
  expect(follow(parse("1 2 5 6/7 8 0 3/9 10 11 12/4 13 14 15")).aims.slice(0, 3)).toEqual(["park", "join", "turn"]);
});

test("a tile that is shut in is freed", () => {
  expect(advise(parse("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0"))).toMatchObject({ aim: "free", tiles: [3, 4] });
});

test("a finished tile that is slid out is a setback, and is slid straight back", () => {
  const board = parse("1 2 3 4/6 5 0 8/9 10 11 12/13 14 7 15");
  const spoilt = advise(slideFrom(board, 2));
  expect(isSetback(advise(board), spoilt)).toBe(true);
  expect(spoilt.way).toEqual([6]);
});

test.each([FIRST_ROW, LAST_ROWS, WHOLE_BOARD])(
  "the lesson on $first can be solved, and shows the plain trick first",
  (task) => {
    const { board, aims } = follow(parse(task.first));
    expect(board.tiles).toEqual(goalBoard(board, "blank-last").tiles);
    expect(aims.filter((aim) => aim !== "place").slice(0, 3)).toEqual(["park", "join", "turn"]);
    expect(advise(shuffled(task)).finished.length).toBeGreaterThanOrEqual(task.given);
  },
);
