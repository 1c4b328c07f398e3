import { expect, test } from "vitest";
import { findMistakes, Game, hint, parse, solve } from "../index.js";

const P = "000023508100004030290000000300082149000000000927410005000000061040300002602840000";
const [puzzle, solution] = [parse(P), parse(solve(P).solution)];
const squares = [...P].map((_, index) => ({ row: Math.floor(index / 9), column: index % 9 }));
const candidates = squares.flatMap((square) => puzzle.legalMoves(square).map((digit) => ({ ...square, digit })));
const isRight = (each) => solution.at(each) === each.digit;
const regionOf = ({ row, column }) => row - (row % 3) + Math.floor(column / 3);
const placesInRegion = (one) =>
  candidates.filter((each) => each.digit === one.digit && regionOf(each) === regionOf(one));

const PARTIAL = {
  "no notes": [],
  "a lone note": [{ row: 0, column: 0, digit: 7 }],
  "box notes": candidates.filter((each) => placesInRegion(each).length <= 3),
  "notes written and taken back": [...candidates.slice(0, 6), ...candidates.slice(0, 6)],
};
const STYLES = {
  ...PARTIAL,
  "a wrong note in every square": squares.flatMap(
    (square) =>
      candidates.find((each) => each.row === square.row && each.column === square.column && !isRight(each)) ?? [],
  ),
  "full notes": candidates,
  "full notes with crossings out": [...candidates, ...candidates.filter((each, at) => at % 4 === 0 && !isRight(each))],
};

function noted(notes) {
  const game = new Game(P);
  for (const note of notes) game.move({ kind: "note", ...note });
  return game;
}

function follow(game, options) {
  const steps = [];
  while (!game.isWon) {
    const { status, step, candidates: from } = hint(game, options);
    expect(status).toBe("step");
    expect(step.placements.every(isRight) && !step.eliminations.some(isRight)).toBe(true);
    for (const { row, column, digit } of [...step.placements, ...step.eliminations])
      expect(from[row * 9 + column]).toContain(digit);
    expect(steps).not.toContainEqual(step);
    steps.push(step);
    game.move({ kind: "step", ...step });
  }
  return steps;
}

test.each(Object.keys(STYLES))("hints are sound and reach the end, with %s", (style) => {
  for (const smart of [false, true]) {
    const game = noted(STYLES[style]);
    follow(game, { smart });
    expect(Game.fromJSON(game.toJSON()).toJSON()).toEqual(game.toJSON());
  }
});

test.each(Object.keys(PARTIAL).slice(1))("with %s, the hints are the same", (style) => {
  expect(follow(noted(PARTIAL[style]))).toEqual(follow(new Game(P)));
});

test("a digit crossed out of full notes is no candidate, until it is written again", () => {
  const gone = candidates.find((each) => !isRight(each));
  expect(noted([...candidates, gone]).position.legalMoves(gone)).not.toContain(gone.digit);
  expect(noted([...candidates, gone, gone]).position.legalMoves(gone)).toContain(gone.digit);
  expect(findMistakes(noted([...candidates, candidates.find(isRight)]))).toHaveLength(1);
});

test("a step that full notes already show is passed over", () => {
  const firstElimination = follow(noted(candidates)).find(({ placements }) => placements.length === 0);
  const isGone = (one) => firstElimination.eliminations.some((each) => JSON.stringify(each) === JSON.stringify(one));
  expect(follow(noted(candidates.filter((each) => !isGone(each))))).not.toContainEqual(firstElimination);
});

test("a saved game's steps leave the notes that they always left", () => {
  const at = (digit) => ({ row: 0, column: 0, digit });
  const moves = [
    { kind: "step", placements: [{ row: 3, column: 3, digit: 1 }], eliminations: [at(2)] },
    { kind: "step", placements: [], eliminations: [at(3)] },
  ];
  expect(Game.fromJSON({ puzzle: ".".repeat(16), moves, cursor: 2 }).notes(at(0))).toEqual([1, 2, 4]);
});
