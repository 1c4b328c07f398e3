import { expect, test } from "vitest";
import { explain, generate, parse, solve } from "../../index.js";
import { PLAYERS_METHODS } from "./methods.js";
import { Position } from "./position.js";

/** The positions of a puzzle's solution in which no single is left. Each is the same object, moved on. */
function* turningPoints(board, most) {
  const position = new Position(board, true);
  let left = most;
  for (const step of explain(board).steps) {
    if (step.placements.length === 0 && left-- > 0) yield position;
    position.apply(step);
  }
}

/** Checks every method's steps against the solution, and gives the names of those that had any. */
function namesFoundIn(board, most) {
  const solution = solve(board).solution;
  const isTrue = ({ row, column, digit }) => Number.parseInt(solution[row * board.size + column], 17) === digit;
  const found = [];
  for (const position of turningPoints(board, most)) {
    const isThere = ({ row, column, digit }) => position.has(row * board.size + column, digit);
    for (const {
      techniques: [name],
      find,
    } of PLAYERS_METHODS) {
      for (const { technique, placements, eliminations, candidates, links, text, where } of find(position)) {
        const changes = [...placements, ...eliminations];
        const facts = {
          technique,
          isSound: changes.length > 0 && placements.every(isTrue) && !eliminations.some(isTrue),
          isShown: [...changes, ...candidates, ...links.flatMap(({ from, to }) => [from, to])].every(isThere),
          isTold: [where, text].every((words) => words.endsWith(".") && !/undefined|NaN| {2}/.test(words)),
        };
        expect(facts, `${board}: ${text}`).toEqual({ technique: name, isSound: true, isShown: true, isTold: true });
        found.push(name);
      }
    }
  }
  return found;
}

/** Puzzles from our generator that have the techniques which few do. */
const RARE = Object.values({
  "remote pair": "7...1.6......48..9.....7.4....6....1.6....2..5.1.8........9...23..1...8..9.3.21.6",
  "avoidable rectangle": ".8.5.16..3.28.4..1.......9.......1...5...8..48..7....9..............29.32.14.5.6.",
});

test("every technique is found in generated puzzles, and is sound wherever it is tried", () => {
  const boards = Array.from({ length: 12 }, (_, seed) => generate({ seed, level: "expert" }));
  const found = new Set([...boards, ...RARE.map((text) => parse(text))].flatMap((board) => namesFoundIn(board, 2)));
  expect(PLAYERS_METHODS.flatMap(({ techniques }) => techniques).filter((name) => !found.has(name))).toEqual([]);
});

test.each(["jigsaw", "diagonals", "anti-knight", "killer"])("every technique is sound with the rule %s", (rule) => {
  const boards = [1, 2].map((seed) => generate({ seed, size: 6, rules: [rule], level: "hard" }));
  expect(boards.flatMap((board) => namesFoundIn(board, 3)).length).toBeGreaterThan(0);
});
