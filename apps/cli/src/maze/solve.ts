import {
  isMadeOfBlocks,
  type Maze,
  type Outcome,
  Replay,
  type Square,
  solve as solveMaze,
  trace,
} from "@puzzlestack/maze";
import { hasScreen, print, printLines, write } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { EXIT, note, raiseExit } from "../shared/report.js";
import { draw } from "./draw.js";
import { load } from "./load.js";
import type { SolveArguments } from "./options.js";
import { checkFits, pictureOf } from "./picture.js";
import { summarise } from "./summary.js";

const SHOWN_SQUARES = 8;
const pairOf = ({ row, column }: Square): string => `${row},${column}`;

function* traceLines(maze: Maze, { algorithm }: SolveArguments): Generator<string> {
  const replay = new Replay(maze, { algorithm, canStepBack: false });
  for (let step = replay.forward(); step; step = replay.forward()) {
    const action = `${step.action.padEnd(5)} ${pairOf(step.square)}`;
    const shown = replay.waiting(SHOWN_SQUARES).map(pairOf);
    const more = replay.waitingCount - shown.length;
    if (replay.holder === "queue") shown.push(...(more ? [`(+${more})`] : []));
    else shown.reverse().unshift(...(more ? [`(+${more})`] : []));
    yield step.action === "visit" ? action : `${action.padEnd(15)} ${replay.holder}: ${shown.join(" ")}`.trimEnd();
  }
}

/** Writes an array a piece at a time: a long path or trace would not fit in one string. */
async function writeArray<T>(name: string, items: Iterable<T>, toJson: (item: T) => string): Promise<void> {
  let piece = `,"${name}":[`;
  let comma = "";
  for (const item of items) {
    piece += comma + toJson(item);
    comma = ",";
    if (piece.length < 1 << 16) continue;
    await write(piece);
    piece = "";
  }
  await write(`${piece}]`);
}

async function printOutcome(maze: Maze, outcome: Outcome, args: SolveArguments): Promise<void> {
  await write(JSON.stringify({ ...outcome, algorithm: args.algorithm, path: undefined }).slice(0, -1));
  if (outcome.status === "solved" && !args.summary)
    await writeArray("path", outcome.path, (square) => `[${pairOf(square)}]`);
  if (args.trace)
    await writeArray(
      "steps",
      trace(maze, args),
      ({ action, square }) => `{"action":"${action}","square":[${pairOf(square)}]}`,
    );
  await print("}");
}

export async function solve(args: SolveArguments): Promise<void> {
  const picture = pictureOf(args.output);
  const loaded = await load(args);
  const { maze, otherOrder } = loaded;
  checkFits(picture, maze, () => isMadeOfBlocks(maze));
  if (args.animate && hasScreen()) await (await import("./animate.js")).animate(maze, args.algorithm);
  else if (args.animate) note("--animate needs a terminal, so here is the result alone. --trace prints the steps.");
  const outcome = solveMaze(maze, { algorithm: args.algorithm, onProgress: createProgress("Solving") });
  if (args.trace && !args.json) await printLines(traceLines(maze, args));
  if (args.output || !(args.json || args.summary))
    await draw(loaded, args, "drawing", outcome.status === "solved" ? outcome.path : undefined);
  if (args.json) await printOutcome(maze, outcome, args);
  else if (args.summary) await print(summarise(maze, outcome));
  else note(summarise(maze, outcome));

  if (outcome.status !== "solved") raiseExit(EXIT.noSolution);
  if (outcome.status === "unsolvable" && otherOrder && solveMaze(otherOrder).status === "solved") {
    note(
      `It can be solved if its header's pairs are ${args["columns-first"] ? "row, column. Try without" : "column, row. Try"} --columns-first.`,
    );
  }
}
