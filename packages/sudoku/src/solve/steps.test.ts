import { expect, test } from "vitest";
import { ALL_TECHNIQUES, explain, Game, generate, hint, solve, steps, techniqueNamed } from "../index.js";

/** A game brought up to the first step of a technique. */
function gameBefore(technique) {
  const game = new Game(generate({ technique, seed: 1 }));
  for (const step of explain(game.puzzle).steps) {
    if (step.technique === technique) break;
    game.move({ kind: "step", ...step });
  }
  return game;
}

test.each([
  ["y-wing", "XY-Wing"],
  ["Pointing Pairs", "pointing"],
  ["BOX/LINE REDUCTION", "claiming"],
  ["finned x wing", "finned X-Wing"],
  ["bug+1", "BUG"],
])("%s is %s", (alias, name) => {
  expect(techniqueNamed(alias)).toBe(name);
});

test("each technique answers to its own name, and an unknown name is told the near ones", () => {
  expect(ALL_TECHNIQUES.map((name) => techniqueNamed(name.toUpperCase()))).toEqual(ALL_TECHNIQUES);
  expect(() => techniqueNamed("swordfsh")).toThrow('Did you mean "swordfish"');
  expect(() => techniqueNamed("")).toThrow("Choose from: last square");
});

test("steps come easiest first, and a technique's are the same alone as among the rest", () => {
  const game = gameBefore("XY-Wing");
  const all = steps(game, { chains: false }).steps;
  const ratings = all.map(({ rating }) => rating);
  expect(ratings).toEqual(ratings.toSorted((one, other) => one - other));
  expect(all.map(({ technique }) => technique)).toContain("XY-Wing");
  for (const name of new Set(all.map(({ technique }) => technique)))
    expect(steps(game, { technique: name, chains: false }).steps).toEqual(
      all.filter(({ technique }) => technique === name),
    );
});

test("a game with a wrong digit has no steps", () => {
  const game = gameBefore("hidden single");
  const square = game.board.values.indexOf(0);
  const digit = (Number(solve(game.puzzle).solution[square]) % 9) + 1;
  game.move({ kind: "enter", row: Math.floor(square / 9), column: square % 9, digit });
  expect(steps(game)).toEqual({ status: "mistake", steps: [] });
});

test("a hint can prefer a pattern to a chain, and leave techniques out", () => {
  const game = gameBefore("alternating chain");
  expect(hint(game).step.technique).toBe("alternating chain");
  const { technique } = hint(game, { patterns: true }).step;
  expect(steps(game, { chains: false }).steps.map((step) => step.technique)).toContain(technique);
  expect(hint(game, { patterns: true, without: [technique] }).step.technique).not.toBe(technique);
  expect(hint(game, { without: ALL_TECHNIQUES }).status).toBe("beyond");
  expect(() => hint(game, { without: "AIC" })).toThrow("without must be a list");
});

test("chains of every family are listed, not only the easiest", () => {
  const game = gameBefore("XY-chain");
  const chains = steps(game).steps.filter(({ technique }) => /^(XY-chain|alternating chain)$/.test(technique));
  const { solution } = solve(game.puzzle);
  expect(new Set(chains.map(({ technique }) => technique)).size).toBe(2);
  for (const { row, column, digit } of chains.flatMap((step) => step.eliminations))
    expect(solution[row * 9 + column]).not.toBe(String(digit));
});
