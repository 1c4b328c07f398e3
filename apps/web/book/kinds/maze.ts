import * as maze from "@puzzlestack/maze";
import { type Drawing, fromFields, readOptions, type Seed } from "@puzzlestack/stack/puzzle";
import type { Say } from "../../languages/index.js";
import { BookError, refuse } from "../error.js";
import { LIMITS } from "../plan/limits.js";
import type { SectionOf } from "../plan/plan.js";
import { withCatsHead } from "./cat.js";
import {
  checkUsed,
  type Found,
  found,
  type Job,
  type Kind,
  type Source,
  type Studied,
  textOf,
  tryStarting,
} from "./kind.js";
import { readMazes } from "./maze-file.js";
import { mazeKey } from "./maze-key.js";

type Options = SectionOf<"maze">;
type Maze = maze.Maze;

/** The plan names a mask's file, which holds a picture or text. */
function optionsOf(section: Options, job: Job): maze.GenerateOptions {
  const { mask, ...options } = readOptions(
    fromFields(maze.GENERATE_OPTIONS, section),
    maze.GENERATE_OPTIONS,
    BookError,
  );
  if (mask === undefined) return options;
  const bytes = job.open(mask);
  return {
    ...options,
    ...(maze.pictureFormat(bytes) ? { shape: maze.maskOfPicture(bytes) } : { mask: textOf(bytes) }),
  };
}

function fitting(made: Maze): Maze {
  if (made.finishes.some(({ row, column }) => row === made.start.row && column === made.start.column))
    refuse("this maze is solved already, as it starts at its finish.");
  const across = made.grid && maze.GRIDS[made.grid].isRound ? made.rows : maze.gridOf(made).width;
  if (made.rows <= LIMITS.mazeSide && across <= 2 * LIMITS.mazeSide) return made;
  return refuse(
    `a maze of ${made.rows} by ${made.columns} is too large for a page. The limit is ${LIMITS.mazeSide} rows.`,
  );
}

function* deal(options: Options, seed: Seed, job: Job): Generator<Maze, never> {
  const choices = checkUsed(maze.GENERATE_OPTIONS, optionsOf(options, job));
  const mazes = maze.generateMany({ ...choices, seed, shouldStop: job.shouldStop });
  for (;;) yield fitting(mazes.next().value);
}

function sound(read: Maze): Maze {
  return maze.solve(fitting(read)).status === "solved" ? read : refuse("this maze has no way through.");
}

function readBytes(bytes: Uint8Array, options: maze.ParseOptions): Maze {
  if (!maze.pictureFormat(bytes)) return maze.parseBinary(bytes, options);
  const notes: string[] = [];
  const { maze: read, byPixels } = maze.parsePicture(bytes, { ...options, onNote: (note) => notes.push(note) });
  if (byPixels)
    refuse("no even squares fit this picture, so its maze cannot be drawn anew or graded. Give it as text.");
  for (const note of notes) options.onNote?.(note);
  return read;
}

function readAll(source: Source, options: maze.ParseOptions): Found<Maze>[] {
  if (typeof source === "string") return readMazes(source, options);
  if (!(source instanceof Uint8Array)) return [found(undefined, () => maze.parse(source as number[][], options))];
  return maze.pictureFormat(source) || maze.isBinary(source)
    ? [found(undefined, () => readBytes(source, options))]
    : readMazes(textOf(source), options);
}

function rulesOf(mazes: readonly Maze[], gaps: boolean, say: Say): string[] {
  return [
    say(gaps ? "maze.aim" : "maze.aim-closed"),
    ...(mazes.some(({ grid }) => grid && maze.GRIDS[grid].isWoven) ? [say("maze.bridges")] : []),
    ...(mazes.some(({ finishes }) => finishes.length > 1) ? [say("maze.finishes")] : []),
    ...(mazes.some(({ costs }) => costs) ? [say("maze.costs")] : []),
  ];
}

/** Where thin walls make the maze, solid squares are the outside of its shape, and not worth the ink. */
export const lookOf = (one: Maze, gaps: boolean): { gaps: boolean; blocks: boolean } => ({
  gaps,
  blocks: maze.isMadeOfBlocks(one),
});

/** The way that an answer shows: the shortest, or the cheapest where cells have costs. */
export function bestWay(one: Maze): Iterable<maze.Square> | undefined {
  const outcome = maze.solve(one, { algorithm: one.costs ? "dijkstra" : "bfs" });
  return outcome.status === "solved" ? outcome.path : undefined;
}

function drawingOf(one: Maze, options: Options): Drawing {
  const drawing = maze.draw(one, lookOf(one, options.gaps ?? true));
  return fromFields(maze.GENERATE_OPTIONS, options).shape === "cat" ? withCatsHead(drawing, one) : drawing;
}

function study(one: Maze, options: Options, say: Say): Studied {
  const { level, score } = maze.difficulty(one) ?? refuse("this maze has no way through.");
  const look = lookOf(one, options.gaps ?? true);
  return {
    text: maze.toText(one),
    label: say(`level.${level}`),
    difficulty: score,
    puzzle: drawingOf(one, options),
    answer: () => maze.draw(one, { ...look, path: bestWay(one) ?? [] }),
  };
}

export const MAZE: Kind<Options, Maze> = {
  heading(options, say) {
    const { level } = fromFields(maze.GENERATE_OPTIONS, options);
    return say(level ? `maze.${level}` : "maze");
  },
  perPage: 1,
  check: (options, job) => tryStarting((shouldStop) => deal(options, 0, { ...job, shouldStop }).next()),
  deal,
  *read(source, { columnsFirst, wall }, { onNote }) {
    for (const each of readAll(source, { columnsFirst, wall, onNote }))
      yield "puzzle" in each ? found(each.line, () => sound(each.puzzle)) : each;
  },
  keyOf: mazeKey,
  drawingOf,
  cellsOf: ({ rows, columns }) => rows * columns,
  present: (mazes, options, _, say) => ({
    rules: rulesOf(mazes, options.gaps ?? true, say),
    study: (one) => study(one, options, say),
  }),
};
