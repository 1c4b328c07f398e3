import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type Board, buildTables, generateMany, hint, parseAll, type SolveOptions, solve } from "@puzzlestack/fifteen";
import { plainFewestMoves } from "./manhattan.js";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

function deal(rows: number, count: number, goal: SolveOptions["goal"]): Board[] {
  const deals = generateMany({ rows, goal, seed: 1 });
  return Array.from({ length: count }, () => deals.next().value);
}

function solveAll(boards: readonly Board[], options: SolveOptions): { moves: number; nodes: number }[] {
  return boards.map((board) => {
    const outcome = solve(board, options);
    assert.ok(outcome.status === "solved");
    return outcome;
  });
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value);

const readBoards = (file: string): Board[] =>
  [...parseAll(readFileSync(file, "utf8"))].flatMap((entry) => (entry.status === "read" ? [entry.board] : []));

/** The first board of `file`, such as one of 80 moves, and the large tables. Without a file, a board is dealt. */
export function benchFifteenHard([file]: string[]): void {
  const [board] = file ? readBoards(file) : deal(4, 1, "blank-first");
  const tables = buildTables(board);
  let outcome = { moves: 0, nodes: 0 };
  const time = bestOf(1, () => {
    [outcome] = solveAll([board], { tables });
  });
  report(`a board of ${outcome.moves} moves`, `${figure(time)} ms`, `${figure(outcome.nodes)} positions`);
  report("large tables", `${figure(bestOf(1, () => buildTables(board, { large: true })))} ms`);
}

/** `file` holds 4x4 boards for the goal with the blank first. Without one, 100 are dealt. */
export function benchFifteen([file]: string[]): void {
  const boards = file ? readBoards(file) : deal(4, 100, "blank-first");
  // Before anything else has warmed the code or left tables in memory.
  report("a first hint", `${figure(bestOf(1, () => hint(boards[0])))} ms`);
  let tables: Uint8Array = new Uint8Array();
  const building = bestOf(1, () => {
    tables = buildTables(boards[0]);
  });
  report("default tables", `${figure(building)} ms`, `${figure(tables.length / 1e6)} MB`);

  const best = solveAll(boards, { tables });
  const time = bestOf(3, () => solveAll(boards, { tables }));
  report(
    `${boards.length} boards, optimal`,
    `${figure(time)} ms`,
    `${figure(sum(best.map(({ nodes }) => nodes)))} positions`,
  );
  const ten = boards.slice(0, 10);
  const plain = (): void => {
    for (const [index, { tiles }] of ten.entries()) assert.equal(plainFewestMoves(tiles), best[index].moves);
  };
  compare(
    "the first ten",
    bestOf(15, () => solveAll(ten, { tables })),
    "Manhattan IDA*",
    peerBestOf(1, plain),
  );

  let excess: number[] = [];
  const quick = bestOf(1, () => {
    excess = solveAll(boards, { quick: true }).map(({ moves }, index) => (100 * moves) / best[index].moves - 100);
  });
  report(
    "quick",
    `${figure(quick / boards.length)} ms a board`,
    `${figure(sum(excess) / boards.length)}% longer, at worst ${figure(Math.max(...excess))}%`,
  );

  for (const side of [5, 6, 10, 20]) {
    let moves = 0;
    const taken = bestOf(1, () => {
      moves = sum(solveAll(deal(side, 5, "blank-last"), { goal: "blank-last" }).map((outcome) => outcome.moves));
    });
    report(`${side}x${side}, mean of 5`, `${figure(taken / 5)} ms`, `${figure(moves / 5)} moves`);
  }
}
