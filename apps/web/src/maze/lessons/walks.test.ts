import { generate, parse } from "@puzzlestack/maze";
import { expect, test } from "vitest";
import { walkOf } from "./walks.js";

test("a queue sends its walker to and fro between two corridors", () => {
  const maze = parse("+---+---+---+---+---+\n| F       S         |\n+---+---+---+---+---+");
  const columnsOf = (algorithm) =>
    walkOf(maze, algorithm)
      .map(({ column }) => column)
      .join("");
  expect(columnsOf("dfs")).toBe("2343210");
  expect(columnsOf("bfs")).toBe("23212343210");
});

test("a stack's walker takes no passage more than twice", () => {
  for (let seed = 0; seed < 10; seed++) {
    const walk = walkOf(generate({ rows: 6, algorithm: "prim", seed }), "dfs").map(
      ({ row, column }) => 6 * row + column,
    );
    const moves = walk.slice(1).map((cell, at) => `${walk[at]}>${cell}`);
    expect(new Set(moves).size).toBe(moves.length);
  }
});
