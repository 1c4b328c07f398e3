import {
  difficulty,
  Game,
  GRID_NAMES,
  generate,
  gridOf,
  maskOfShape,
  parse,
  solve,
  squaresOf,
} from "@puzzlestack/maze";
import { createRandom } from "@puzzlestack/stack/puzzle";
import { expect, test } from "vitest";
import { Camera } from "../board/camera.js";
import { centresOf } from "../board/geometry.js";
import { Gestures } from "../board/gestures.js";

const PIXELS = 24;
/** In cells between two pointer events. At 60 events a second, 3 is faster than a hand can follow a maze. */
const STRIDES = [0.2, 1, 1.5, 2, 3];

/** Presses at the first point, which is in cells, moves through the rest, and lets go. */
function drag(game, points) {
  const grid = gridOf(game.board);
  const camera = Object.assign(new Camera(grid), { width: grid.width * PIXELS, height: grid.height * PIXELS });
  const [first, ...rest] = points.map(({ x, y }) => ({
    pointerId: 1,
    offsetX: (x - camera.x) * camera.scale + camera.width / 2,
    offsetY: (y - camera.y) * camera.scale + camera.height / 2,
  }));
  const [gestures, handlers] = [new Gestures(camera), { onDrag: (drag) => drag.lead(game) }];
  gestures.down(first, { maze: game.board, walker: game.position });
  for (const event of rest) gestures.move(event, handlers);
  gestures.up(rest.at(-1), handlers);
  return game;
}

/** Points at even steps along a line through the corners. */
function along(corners, stride) {
  const points = [];
  let ahead = 0;
  for (const [at, to] of corners.slice(1).entries()) {
    const { x, y } = corners[at];
    const length = Math.hypot(to.x - x, to.y - y);
    for (; ahead < length; ahead += stride)
      points.push({ x: x + ((to.x - x) * ahead) / length, y: y + ((to.y - y) * ahead) / length });
    ahead -= length;
  }
  return [...points, corners.at(-1)];
}

const wayOf = (maze) => squaresOf(solve(maze, { algorithm: "bfs" }).path).map(centresOf(maze));
const hard = (options, count) =>
  Array.from({ length: count }, (_, seed) => generate({ ...options, level: "hard", seed }));

/** The mazes on which a drag did not end at the finish in just the way's moves. */
const misses = (mazes, pointsOf) =>
  mazes.flatMap((maze, seed) => {
    const [{ moveCount, isWon }, { moves }] = [drag(new Game(maze), pointsOf(wayOf(maze))), difficulty(maze)];
    return isWon && moveCount === moves ? [] : `seed ${seed}: ${moveCount} moves for ${moves}`;
  });

const MAZES = [
  ...GRID_NAMES.map((grid) => [grid, hard({ grid }, grid === "weave" ? 50 : 5)]),
  ["braided weave", hard({ grid: "weave", braid: 0.5 }, 10)],
  ["braided hex", hard({ grid: "hex", braid: 0.5 }, 5)],
  ["heart", hard({ shape: maskOfShape("heart") }, 5)],
];

test.each(MAZES)("a drag along the way of a %s maze counts its moves, at any speed", (_, mazes) => {
  for (const stride of STRIDES)
    expect
      .soft(
        misses(mazes, (way) => along(way, stride)),
        `stride ${stride}`,
      )
      .toEqual([]);
  expect(misses(mazes, (way) => way)).toEqual([]);
});

test.each(MAZES)("so does an unsteady one on a %s maze, which cuts the corners", (_, mazes) => {
  const random = createRandom(1, Error);
  const shaken = (at) => at + (random(31) - 15) / 100;
  const halfCellTo = (from, to) => {
    const share = 0.5 / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  };
  const doors = (way) => way.slice(1).flatMap((to, at) => [halfCellTo(way[at], to), halfCellTo(to, way[at])]);
  const cut = (way) => [way[0], ...doors(way), way.at(-1)];
  for (const stride of [0.2, 0.7]) {
    const pointsOf = (way) => along(cut(way), stride).map(({ x, y }) => ({ x: shaken(x), y: shaken(y) }));
    expect.soft(misses(mazes, pointsOf), `stride ${stride}`).toEqual([]);
  }
});

test.each(MAZES)("a drag through the walls does not solve a %s maze", (_, mazes) => {
  for (const maze of mazes) {
    const way = wayOf(maze);
    for (const stride of [0.1, 100])
      expect(drag(new Game(maze), along([way[0], way.at(-1)], stride)).isWon).toBe(false);
  }
});

test("a slip over a wall does not send the walker back round the bend", () => {
  const maze = parse("+---+---+\n| S     |\n+---+   +\n|       |\n+   +---+\n|     F |\n+---+---+");
  const way = wayOf(maze);
  const { moveCount, isWon } = drag(new Game(maze), along([...way.slice(0, 4), way[0], ...way.slice(3)], 0.1));
  expect([moveCount, isWon]).toEqual([5, true]);
});

test.each(MAZES)("a drag back along the way of a %s maze takes up the trail", (_, [maze]) => {
  const out = wayOf(maze).slice(0, 31);
  const { moveCount, trail } = drag(new Game(maze), along([...out, ...out.toReversed().slice(1)], 0.2));
  expect([moveCount, trail]).toEqual([60, [maze.start]]);
});
