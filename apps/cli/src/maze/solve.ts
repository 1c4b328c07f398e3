import {
  isMadeOfBlocks,
  type Outcome,
  type Replay,
  type RouteReplay,
  type Square,
  type Step,
  solve as solveMaze,
} from "@puzzlestack/maze";
import { wantsRows } from "../shared/destination.js";
import { hasScreen, print, printLines, write } from "../shared/output.js";
import { EXIT, note, noteUnused, raiseExit, UsageError } from "../shared/report.js";
import type { Reply } from "../shared/rows/answer.js";
import { deliver } from "../shared/save-file.js";
import { answerMazes } from "./batch.js";
import { checkFits, draw, drawingOf, noteUndrawn, pictureOf } from "./draw.js";
import { type Loaded, loadAll } from "./load.js";
import type { SolveArguments } from "./options.js";
import { runScenarios } from "./route-scenarios.js";
import { type Search, sayScores, searchOf } from "./search.js";
import { summarise } from "./summary.js";

const SHOWN_SQUARES = 8;
const pairOf = ({ row, column }: Square): string => `${row},${column}`;

const plainStep = (step: Step): object => ({ ...step, square: [step.square.row, step.square.column] });

function* traceLines(replay: Replay | RouteReplay): Generator<string> {
  for (let step = replay.forward(); step; step = replay.forward()) {
    const action = `${step.action.padEnd(5)} ${pairOf(step.square)}`;
    const shown = replay.waiting(SHOWN_SQUARES).map(pairOf);
    const more = replay.waitingCount - shown.length;
    if (replay.holder === "queue") shown.push(...(more ? [`(+${more})`] : []));
    else shown.reverse().unshift(...(more ? [`(+${more})`] : []));
    const scores = sayScores(step);
    const line = `${action.padEnd(15)} ${scores}${replay.holder}: ${shown.join(" ")}`;
    yield step.action === "visit" ? action : line.trimEnd();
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

async function printOutcome(search: Search, outcome: Outcome, args: SolveArguments): Promise<void> {
  await write(JSON.stringify({ ...outcome, algorithm: search.algorithm, path: undefined }).slice(0, -1));
  if (outcome.status === "solved" && !args.summary)
    await writeArray("path", outcome.path, (square) => `[${pairOf(square)}]`);
  if (args.trace) await writeArray("steps", search.trace(), (step) => JSON.stringify(plainStep(step)));
  await print("}");
}

async function showWay(loaded: Loaded, outcome: Outcome, args: SolveArguments): Promise<void> {
  const [picture, { byPixels }] = [pictureOf(args.output), loaded];
  if (picture && byPixels && picture !== ".pdf" && !args.artwork) {
    noteUnused(args, ["distances", "gaps", "algorithm", "diagonals"], "does not change the way drawn on a picture.");
    return deliver(args.output, [picture === ".svg" ? byPixels.toSvg() : byPixels.toPng()]);
  }
  if (!args.output && (args.json || args.summary)) return noteUndrawn(args);
  if (loaded.maze.costs || args.diagonals)
    noteUnused(args, ["distances"], "counts plain moves, with no costs or diagonals.");
  return draw(loaded, args, "drawing", outcome.status === "solved" ? outcome.path : undefined);
}

/** One maze of many. */
async function solveOne(loaded: Loaded, args: SolveArguments, picture: string | undefined): Promise<Reply> {
  const { maze } = loaded;
  const search = searchOf(loaded, args);
  const outcome = search.run();
  const path = outcome.status === "solved" ? outcome.path : undefined;
  if (!path) raiseExit(EXIT.noSolution);
  if (picture) await draw(loaded, { ...args, output: picture }, "drawing", path);
  return {
    fields: () => ({
      ...outcome,
      algorithm: search.algorithm,
      path: path && !args.summary ? Array.from(path, ({ row, column }) => [row, column]) : undefined,
      steps: args.trace ? Array.from(search.trace(), plainStep) : undefined,
      picture,
    }),
    text() {
      const [trace, summary] = [args.trace ? [...traceLines(search.replay(false))] : [], summarise(maze, outcome)];
      if (picture) return [...trace, `${picture}: ${summary}`].join("\n");
      return (args.summary ? [...trace, summary] : [...trace, drawingOf(maze, path), summary, ""]).join("\n");
    },
  };
}

export async function solve(args: SolveArguments): Promise<void> {
  if (args.scenario !== undefined) return runScenarios(args.scenario, args);
  const isToRows = wantsRows({ output: args.output });
  const picture = isToRows ? undefined : pictureOf(args.output);
  const loaded = await loadAll(args);
  if (isToRows || !("maze" in loaded)) {
    if (args.animate) throw new UsageError("--animate shows one maze, and takes no rows.");
    return answerMazes(loaded, args, (one, file) => solveOne(one, args, file));
  }
  const { maze, otherOrder } = loaded;
  checkFits(picture, maze, () => isMadeOfBlocks(maze), args.gaps);
  const search = searchOf(loaded, args);
  if (args.animate && hasScreen())
    await (await import("./animate.js")).animate(maze, search.algorithm, search.replay(true));
  else if (args.animate) note("--animate needs a terminal, so here is the result alone. --trace prints the steps.");
  const outcome = search.run();
  if (args.trace && !args.json) await printLines(traceLines(search.replay(false)));
  await showWay(loaded, outcome, args);
  if (args.json) await printOutcome(search, outcome, args);
  else if (args.summary) await print(summarise(maze, outcome));
  else note(summarise(maze, outcome));

  if (outcome.status !== "solved") raiseExit(EXIT.noSolution);
  if (outcome.status === "unsolvable" && loaded.byPixels)
    note("-o way.png shows the ends, and --start and --finish move them.");
  if (outcome.status === "unsolvable" && otherOrder && solveMaze(otherOrder).status === "solved") {
    note(
      `It can be solved if its header's pairs are ${args["columns-first"] ? "row, column. Try without" : "column, row. Try"} --columns-first.`,
    );
  }
}
