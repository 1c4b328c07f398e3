import { createHash } from "node:crypto";
import {
  type Daily,
  dailyOptions,
  difficulty,
  format,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  generate as generateOne,
  gridOf,
  LIMITS,
  type Maze,
  type Square,
  solve,
} from "@puzzlestack/maze";
import { distinct, fromFields } from "@puzzlestack/stack/puzzle";
import { saveArtwork, wantsArtwork } from "../book/artwork-options.js";
import { printDailies, printSheets, wantsSheets } from "../book/options.js";
import { dailiesOf, eachDaily } from "../shared/daily.js";
import { checkWritable, generatesRows, isStdout, numbered, withEnding } from "../shared/destination.js";
import { type Input, openInput, readBytes } from "../shared/input.js";
import { plural, print } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { atInput, UsageError } from "../shared/report.js";
import type { Described } from "../shared/rows/generate.js";
import { allOrNone } from "../shared/save-file.js";
import { checkFits, draw, noteUndrawn, pictureOf } from "./draw.js";
import type { GenerateArguments } from "./options.js";
import { recipeOf } from "./recipe.js";
import { kindOf, summarise } from "./summary.js";

/** How many repeats in a row show that no maze is left. */
const MOST_REPEATS = 1000;

function checkSize(recipe: GenerateOptions, args: GenerateArguments): void {
  const { rows = recipe.columns ?? 1, columns = rows } = recipe;
  const grid = recipe.weave ? "weave" : kindOf(recipe).isSquare ? undefined : recipe.grid;
  // Generating refuses a longer side.
  if (rows > LIMITS.side) return;
  const size = { grid, rows, columns: gridOf({ grid, rows, columns }).columns };
  // Only a corridor comes out with no wall between its squares.
  checkFits(pictureOf(args.output), size, () => rows === 1 || columns === 1, args.gaps);
}

const keyOf = (maze: Maze): string => createHash("sha256").update(maze.cells).digest("base64");

function* mazesOf(recipe: GenerateOptions, count: number, input?: Input): Generator<Maze> {
  const onProgress = createProgress("Generating");
  const options = { ...recipe, onProgress: count === 1 ? onProgress : undefined };
  const mazes = count === 1 ? generateMany(options) : distinct(generateMany(options), keyOf, MOST_REPEATS);
  for (let done = 0; done < count; done++) {
    if (count > 1) onProgress({ done, total: count });
    const { value: maze } = input ? atInput(input, () => mazes.next()) : mazes.next();
    if (!maze) throw new UsageError(`found only ${plural(done, "different maze")} of this size, not ${count}.`);
    yield maze;
  }
}

type Dailies = readonly Daily[] | undefined;

const dailyMazes = (dailies: readonly Daily[]): Iterable<Maze> =>
  eachDaily(dailies, (daily) => generateOne(dailyOptions(daily)));

async function checkedMazes(args: GenerateArguments, dailies: Dailies): Promise<Iterable<Maze>> {
  if (dailies) return dailyMazes(dailies);
  const { recipe, input } = await recipeOf(args);
  checkSize(recipe, args);
  return mazesOf(recipe, args.count, input);
}

async function generateArtwork(args: GenerateArguments, dailies: Dailies): Promise<void> {
  if (args.distances || args.summary) throw new UsageError("artwork has no --distances or --summary.");
  const mazes = await checkedMazes(args, dailies);
  await saveArtwork(args, dailies?.[0].day, mazes, (board) => ({ kind: "maze", board, gaps: args.gaps }));
}

async function generateSheets(args: GenerateArguments, dailies: Dailies): Promise<void> {
  if (args.distances || args.summary) throw new UsageError("a PDF has no --distances or --summary.");
  if (dailies) {
    const puzzles = Array.from(dailyMazes(dailies), (maze) => format(maze));
    return printDailies(args, dailies, { kind: "maze", gaps: args.gaps, puzzles });
  }
  const { mask } = fromFields(GENERATE_OPTIONS, args);
  const bytes = mask === undefined ? undefined : await readBytes(openInput(mask));
  await printSheets(args, GENERATE_OPTIONS, { kind: "maze", gaps: args.gaps }, bytes);
}

async function generateEach(args: GenerateArguments, dailies: Dailies): Promise<void> {
  const { count } = args;
  const mazes = await checkedMazes(args, dailies);
  const nameOf = (output: string, number: number): string =>
    dailies && count > 1
      ? checkWritable(withEnding(output, `-${dailies[number - 1].day}`))
      : numbered(output, number, count);
  const isDrawn = !args.summary || args.output;
  if (!isDrawn) noteUndrawn(args);
  let done = 0;
  for (const maze of mazes) {
    done++;
    const output = isStdout(args.output) ? args.output : nameOf(args.output, done);
    if (isDrawn) {
      if (done > 1 && isStdout(output)) await print("");
      await draw({ maze }, { ...args, output }, "native");
    }
    if (args.summary)
      await print(summarise(maze, solve(maze, { algorithm: "bfs", onProgress: createProgress("Solving") })));
  }
}

/** Letters on a plain grid, and on any other a list of squares. */
function answerOf({ grid }: Maze, path: readonly Square[]): string {
  if (grid) return path.map(({ row, column }) => `(${row},${column})`).join(" ");
  const letterOf = ({ row, column }: Square, from: Square): string =>
    row < from.row ? "U" : row > from.row ? "D" : column < from.column ? "L" : "R";
  return path
    .slice(1)
    .map((square, at) => letterOf(square, path[at]))
    .join("");
}

function describe(maze: Maze): Described {
  const outcome = solve(maze, { algorithm: "bfs" });
  const solution = outcome.status === "solved" ? answerOf(maze, [...outcome.path]) : "unsolvable";
  return { puzzle: format(maze), solution, level: difficulty(maze)?.level ?? null };
}

async function generateAsRows(args: GenerateArguments, dailies: Dailies): Promise<void> {
  if (args.distances || args.gaps || args.summary)
    throw new UsageError("rows have no --distances, --gaps or --summary.");
  const { recipe, input } = await recipeOf(args);
  await (await import("../shared/rows/generate.js")).generateRows(args, {
    kind: "maze",
    table: GENERATE_OPTIONS,
    dailies,
    puzzles: (seed, count) => (dailies ? dailyMazes(dailies) : mazesOf({ ...recipe, seed }, count, input)),
    describe,
  });
}

export function generate(args: GenerateArguments): Promise<void> {
  const [dailies, hasRows] = [dailiesOf(args, GENERATE_OPTIONS), generatesRows(args)];
  // Any other picture of a maze is for a screen: it has colours, reads back exactly, and may be far larger.
  if (wantsArtwork(args, dailies !== undefined)) return generateArtwork(args, dailies);
  if (wantsSheets(args)) return generateSheets(args, dailies);
  if (hasRows) return generateAsRows(args, dailies);
  const each = (): Promise<void> => generateEach(args, dailies);
  return args.count > 1 && !isStdout(args.output) ? allOrNone(each) : each();
}
