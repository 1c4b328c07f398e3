// Short solutions of 5x5 boards, by the time allowed. A namespace import lets an older checkout run it too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fifteen from "@puzzlestack/fifteen";
import { bestOf, figure, report } from "./measure.js";

const goal = "blank-first";
/** Only the first boards get the long time. */
const SAMPLE = 10;

/** Counts CPU time, so that other work on the machine costs no moves. */
function stopAfter(seconds: number): () => boolean {
  const started = process.cpuUsage();
  let [askedAt, isOver] = [0, false];
  return () => {
    if (Date.now() === askedAt) return isOver;
    const { user, system } = process.cpuUsage(started);
    [askedAt, isOver] = [Date.now(), user + system > seconds * 1e6];
    return isOver;
  };
}

function measure(name: string, boards: readonly fifteen.Board[], seconds?: number): void {
  let moves = 0;
  const taken = bestOf(1, () => {
    for (const board of boards) {
      const timed = seconds === undefined ? {} : { keepImproving: true, shouldStop: stopAfter(seconds) };
      const outcome = fifteen.solve(board, { goal, ...timed });
      assert.ok(outcome.status === "solved");
      assert.deepEqual(fifteen.slide(board, outcome.solution), fifteen.goalBoard(board, goal));
      moves += outcome.moves;
    }
  });
  report(name, `${(moves / boards.length).toFixed(1)} moves`, `${figure(taken / boards.length)} ms a board`);
}

/** `file` holds 5x5 boards for the goal with the blank first. Without one, 10 are dealt. */
export function benchFifteenShort([file]: string[]): void {
  const boards = file
    ? [...fifteen.parseAll(readFileSync(file, "utf8"))].flatMap((entry) =>
        entry.status === "read" ? [entry.board] : [],
      )
    : Array.from({ length: SAMPLE }, (_, seed) => fifteen.generate({ rows: 5, goal, seed }));
  const sample = boards.slice(0, SAMPLE);
  measure(`${boards.length} 5x5 boards, no limit`, boards);
  measure(`${boards.length} 5x5 boards, 2 s`, boards, 2);
  if (sample.length < boards.length) measure(`the first ${sample.length}, 2 s`, sample, 2);
  measure(`the first ${sample.length}, 10 s`, sample, 10);
}
