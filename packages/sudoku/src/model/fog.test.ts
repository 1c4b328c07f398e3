import fc from "fast-check";
import { expect, test } from "vitest";
import { format, Game, hint, squareName, steps, survey, withoutFog } from "../index.js";

const SOLUTION = "1234342143122143";
const CLEAR = "fog: r1c1 r1c2";
const PUZZLE = `.......1.3...14.; cage 3: r1c1 r1c2; thermo: r1c2 r1c3 r1c4; ${CLEAR}`;
const at = (index) => ({ row: index >> 2, column: index % 4 });
const enter = (game, index, digit) => game.move({ kind: "enter", ...at(index), digit, tidy: true });
const clearIn = ({ fogged }) => 16 - fogged.length;

test("a right digit clears the squares around it, until it is taken back", () => {
  const game = new Game(PUZZLE);
  enter(game, 1, 1);
  expect(clearIn(game)).toBe(2);
  enter(game, 1, 2);
  expect(clearIn(game)).toBe(6);
  expect(clearIn(Game.fromJSON(game.toJSON()))).toBe(6);
  game.undo();
  expect(clearIn(game)).toBe(2);
});

test("a hidden given can be written over, and takes its square back once it is clear", () => {
  const game = new Game(PUZZLE);
  expect([enter(game, 7, 2).status, game.board.values[7]]).toEqual(["moved", 2]);
  enter(game, 2, 3);
  game.move({ kind: "note", ...at(6), digit: 2 });
  expect([game.board.values[7], enter(game, 7, 2).status, game.notes(at(6))]).toEqual([1, "illegal", [2]]);
});

test("a clue that leads into the fog is told only as far as it is drawn", () => {
  const game = new Game(PUZZLE);
  expect([1, 2].map((index) => game.cluesAt(at(index)))).toEqual([
    ["the 3 cage at r1c1", "thermo (the bulb, goes on to r1c3)"],
    ["in fog"],
  ]);
});

test("a missing dot binds nothing while fog may hide one", () => {
  const game = new Game(`${".".repeat(16)}; rule: all-white; white: r4c1 r4c2; fog:; solution: ${SOLUTION}`);
  enter(game, 12, 3);
  enter(game, 13, 4);
  expect(game.board.clashes()).toEqual([]);
});

test("two puzzles that differ only under the fog play alike", () => {
  const hidden = ["; odd: r4c4; cage 7: r4c3 r4c4", "; arrow: r3c1 r3c2 r4c2; maximum: r4c3"];
  const puzzles = ["............214.", ".............1.3"].map(
    (givens, which) => `${givens}; cage 3: r1c1 r1c2${hidden[which]}; ${CLEAR}; solution: ${SOLUTION}`,
  );
  // Only the top row takes right digits, so the lower half stays in fog.
  const move = fc
    .record({ index: fc.nat(15), digit: fc.nat(4), isFill: fc.boolean() })
    .filter(({ index, digit }) => index < 4 || digit !== Number(SOLUTION[index]));
  const shown = (puzzle, moves) => {
    const game = new Game(puzzle);
    const results = moves.map(({ index, digit, isFill }) =>
      isFill ? game.move({ kind: "fill-notes" }) : enter(game, index, digit),
    );
    const squares = [...SOLUTION].map((_, index) => [game.notes(at(index)), game.cluesAt(at(index))]);
    return [results, squares, format(game.position), game.board.clashes(), survey(game.position)];
  };
  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      expect(shown(puzzles[0], moves)).toEqual(shown(puzzles[1], moves));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("hints use only what is clear, and a game in fog can be won", () => {
  const game = new Game(PUZZLE);
  const hinted = [];
  for (let found = hint(game); found.status === "step"; found = hint(game)) {
    hinted.push(...found.step.placements.map(squareName));
    game.move({ kind: "step", ...found.step });
  }
  expect([hinted, hint(game).status]).toEqual([[], "beyond"]);
  expect(steps(game).steps.flatMap(({ placements }) => placements)).toEqual([]);
  expect([hint(PUZZLE).status, new Game(withoutFog(PUZZLE)).fogged]).toEqual(["step", []]);
  for (const [index, digit] of [...SOLUTION].entries()) enter(game, index, Number(digit));
  expect([game.isWon, game.fogged]).toEqual([true, []]);
});
