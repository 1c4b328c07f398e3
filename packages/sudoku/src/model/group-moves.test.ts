import fc from "fast-check";
import { expect, test } from "vitest";
import { findMistakes, Game, hint, SAMPLES } from "../index.js";

const PUZZLE = "1......2..3.4...";
const at = (...indexes) => indexes.map((index) => ({ row: index >> 2, column: index & 3 }));
const ALL = at(...Array(16).keys());
const seen = (game) => [
  game.moveCount,
  game.position.masks(),
  ALL.map((square) => [game.board.at(square), game.notes(square), game.cornerMarks(square), game.colours(square)]),
];

test.each([
  ["note-many", "notes"],
  ["corner", "cornerMarks"],
  ["colour", "colours"],
])("%s adds where it lacks, then removes everywhere, a turn each", (kind, read) => {
  const game = new Game(PUZZLE);
  const marks = () => at(1, 2).map((square) => game[read](square));
  game.move({ kind, squares: at(1), digit: 4 });
  game.move({ kind, squares: at(1, 2, 2), digit: 4 });
  expect(marks()).toEqual([[4], [4]]);
  game.move({ kind, squares: at(1, 2), digit: 4 });
  expect(marks()).toEqual([[], []]);
  game.undo();
  expect(marks()).toEqual([[4], [4]]);
});

test("givens take colours alone, and 0 clears", () => {
  const game = new Game(PUZZLE);
  expect(game.move({ kind: "corner", squares: at(0), digit: 2 }).reason).toMatch(/given/);
  game.move({ kind: "enter-many", squares: at(0, 1, 2), digit: 2 });
  expect(game.board.values.slice(0, 3)).toEqual([1, 2, 2]);
  for (const digit of [9, 1]) game.move({ kind: "colour", squares: at(0), digit });
  expect(game.colours(ALL[0])).toEqual([1, 9]);
  game.move({ kind: "colour", squares: ALL, digit: 0 });
  expect(game.colours(ALL[0])).toEqual([]);
});

test("a tidy digit hides corner marks while it stands", () => {
  const game = new Game(PUZZLE);
  game.move({ kind: "corner", squares: at(1, 2), digit: 2 });
  game.move({ kind: "enter", ...ALL[1], digit: 2, tidy: true });
  expect(at(1, 2).map((square) => game.cornerMarks(square))).toEqual([[], []]);
  game.move({ kind: "enter", ...ALL[1], digit: 0 });
  expect(at(1, 2).map((square) => game.cornerMarks(square))).toEqual([[2], [2]]);
});

test("strict lets no two squares of one move clash", () => {
  const game = Object.assign(new Game(PUZZLE), { strict: true });
  game.move({ kind: "enter-many", squares: at(1, 2), digit: 2 });
  expect(game.board.values.slice(0, 3)).toEqual([1, 2, 0]);
});

test("corner marks and colours change no hint", () => {
  const game = new Game(SAMPLES[0]);
  const before = hint(game);
  const squares = Array.from({ length: 81 }, (_, index) => ({ row: Math.floor(index / 9), column: index % 9 }));
  for (const kind of ["corner", "colour"])
    for (const digit of [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3]) game.move({ kind, squares, digit });
  expect(hint(game)).toEqual(before);
  expect(findMistakes(game)).toEqual([]);
});

test("a bad move is refused and changes nothing", () => {
  const game = new Game(PUZZLE);
  expect(() => game.move({ kind: "corner", digit: 1 })).toThrow(/has squares/);
  expect(() => game.move({ kind: "corner", squares: [ALL[1], null], digit: 1 })).toThrow(/not on the board/);
  expect(game.move({ kind: "colour", squares: ALL, digit: 10 }).reason).toMatch(/1 to 9/);
  expect(game.move({ kind: "corner", squares: at(1), digit: 5 }).reason).toMatch(/1 to 4/);
  expect(game.move({ kind: "colour", squares: [], digit: 1 }).reason).toMatch(/No square/);
  expect(seen(game)).toEqual(seen(new Game(PUZZLE)));
});

test("any moves are saved, and each is undone in one turn", () => {
  const move = fc.record({
    kind: fc.constantFrom("enter-many", "note-many", "corner", "colour", "fill-notes"),
    squares: fc.subarray(ALL),
    digit: fc.nat(4),
    tidy: fc.boolean(),
  });
  const property = fc.property(fc.array(move, { maxLength: 12 }), fc.boolean(), (moves, strict) => {
    const game = Object.assign(new Game(PUZZLE), { strict });
    for (const each of moves) {
      const [before, { cursor }] = [seen(game), game.toJSON()];
      game.move(each);
      const isRecorded = game.toJSON().cursor > cursor;
      if (isRecorded) game.undo();
      expect(seen(game)).toEqual(before);
      if (isRecorded) game.redo();
    }
    expect(seen(Game.fromJSON(JSON.parse(JSON.stringify(game))))).toEqual(seen(game));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
