import * as maze from "@puzzlestack/maze";
import type { Seed } from "@puzzlestack/stack/puzzle";
import { BookError } from "../error.js";
import { LIMITS } from "../plan/limits.js";
import type { SectionOf } from "../plan/plan.js";
import { found, tryStarting } from "./attempts.js";
import { capitalised, type Found, type Job, type Kind, type Studied, textOf } from "./kind.js";
import { mazeKey } from "./maze-key.js";

type Options = SectionOf<"maze">;
type Maze = maze.AnyMaze;

function refuse(message: string): never {
  throw new BookError("bad-plan", message);
}

function outlineOf(options: Options, job: Job): Pick<maze.GridOptions, "shape" | "mask"> {
  const { shape, text, mask, grid = "square", weave, rows, columns } = options;
  if ([shape, text, mask].filter((given) => given !== undefined).length > 1)
    refuse("give one of shape, text and mask.");
  if (shape) return { shape: maze.maskOfShape(shape) };
  if (text !== undefined) return { shape: maze.maskOfText(text) };
  if (mask === undefined) return {};
  const bytes = job.open(mask);
  if (maze.isBinary(bytes)) return { shape: maze.maskOfPicture(bytes) };
  if (grid === "square" && !weave && (rows ?? columns))
    refuse("a text mask sets the size, so leave out rows and columns.");
  return { mask: textOf(bytes) };
}

function fitting(made: Maze): Maze {
  const across = maze.isGridMaze(made) && made.grid === "circle" ? made.rows : maze.gridOf(made).width;
  if (made.rows <= LIMITS.mazeSide && across <= 2 * LIMITS.mazeSide) return made;
  return refuse(
    `a maze of ${made.rows} by ${made.columns} is too large for a page. The limit is ${LIMITS.mazeSide} rows.`,
  );
}

function* deal(options: Options, seed: Seed, job: Job): Generator<Maze, never> {
  const { grid, weave, rows, columns, level, algorithm, braid, ends, finishAt: finish } = options;
  if (grid === "circle" && columns !== undefined) refuse("a circle has no columns. Give its rings as rows.");
  const choices = { grid, weave, rows, columns, level, algorithm, braid, ends, finish, ...outlineOf(options, job) };
  const mazes = maze.generateMany({ ...choices, seed, shouldStop: job.shouldStop });
  for (;;) yield fitting(mazes.next().value);
}

function sound(read: Maze): Maze {
  return maze.solve(fitting(read)).status === "solved" ? read : refuse("this maze has no way through.");
}

/** One maze, or else several with empty lines between them, as `maze generate --count` prints them. */
function readText(text: string, options: maze.ParseOptions): Found<Maze>[] {
  const whole = found(undefined, () => maze.parseAny(text, options));
  const lines = text.split(/\r\n|\r|\n/);
  const starts = lines.flatMap((line, at) => (line.trim() && !lines[at - 1]?.trim() ? [at] : []));
  if ("puzzle" in whole) return [found((starts[0] ?? 0) + 1, () => sound(whole.puzzle))];
  const parts = starts.slice(0, LIMITS.puzzles + 1).map((start, at) => {
    const part = found(1, () => sound(maze.parseAny(lines.slice(start, starts[at + 1]).join("\n"), options)));
    return { ...part, line: start + (part.line ?? 1) };
  });
  return parts.some((part) => "puzzle" in part) ? parts : [whole];
}

function rulesOf(mazes: readonly Maze[], gaps: boolean): string[] {
  const aim = gaps
    ? "Find the way without crossing a wall. Start at the arrow that points in, or at the dot. Finish at the arrow that points out, or at the square."
    : "Find the way from the dot to the square, without crossing a wall.";
  const isWoven = mazes.some((each) => maze.isGridMaze(each) && each.grid === "weave");
  const bridges =
    "Where two passages cross, one runs under the other. Go straight over or under: you cannot turn there.";
  const choice = "Where there are several finishes, any of them will do.";
  return [aim, ...(isWoven ? [bridges] : []), ...(mazes.some(({ finishes }) => finishes.length > 1) ? [choice] : [])];
}

function study(one: Maze, gaps: boolean): Studied {
  const { level, score } = maze.difficulty(one) ?? refuse("this maze has no way through.");
  // Where thin walls make the maze, solid squares are the outside of its shape, and not worth the ink.
  const look = { gaps, blocks: !maze.isGridMaze(one) && maze.isMadeOfBlocks(one) };
  return {
    text: maze.toText(one),
    label: capitalised(level),
    difficulty: score,
    puzzle: maze.draw(one, look),
    answer() {
      const outcome = maze.solve(one, { algorithm: "bfs" });
      return maze.draw(one, { ...look, path: outcome.status === "solved" ? outcome.path : [] });
    },
  };
}

export const MAZE: Kind<Options, Maze> = {
  title: "Mazes",
  perPage: 1,
  check: (options, job) => tryStarting((shouldStop) => deal(options, 0, { ...job, shouldStop }).next()),
  deal,
  read(source, { columnsFirst, wall }, { onNote }) {
    const options = { columnsFirst, wall, onNote };
    if (typeof source === "string") return readText(source, options);
    if (!(source instanceof Uint8Array))
      return [found(undefined, () => sound(maze.parseAny(source as number[][], options)))];
    if (!maze.isBinary(source)) return readText(textOf(source), options);
    return [found(undefined, () => sound(maze.parseBinary(source, options)))];
  },
  keyOf: mazeKey,
  cellsOf: ({ rows, columns }) => rows * columns,
  present: (mazes, { gaps = true }) => ({ rules: rulesOf(mazes, gaps), study: (one) => study(one, gaps) }),
};
