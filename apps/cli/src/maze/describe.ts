// The verbs that tell of a maze without searching it.
import { difficulty, formatLines, type Maze, stats as measure, solve, toGraph } from "@puzzlestack/maze";
import { extensionOf, wantsRows } from "../shared/destination.js";
import { joinLines, printJson, write } from "../shared/output.js";
import { noteOnce, UsageError } from "../shared/report.js";
import type { Reply } from "../shared/rows/answer.js";
import { deliver } from "../shared/save-file.js";
import { answerMazes } from "./batch.js";
import { draw, drawingOf } from "./draw.js";
import { loadAll } from "./load.js";
import { CONVERT, type ConvertArguments, type ShowArguments, type StatsArguments } from "./options.js";
import { kindOf, placeNameIn } from "./summary.js";

export async function show(args: ShowArguments): Promise<void> {
  const all = await loadAll(args);
  if ("maze" in all && !wantsRows(args)) return draw(all, args, "drawing");
  await answerMazes(all, args, async (loaded, picture) => {
    if (picture) await draw(loaded, { ...args, output: picture }, "drawing");
    return {
      fields: () => (picture ? { picture } : { drawing: drawingOf(loaded.maze) }),
      text: () => picture ?? `${drawingOf(loaded.maze)}\n`,
    };
  });
}

function convertedLines(maze: Maze, to: NonNullable<ConvertArguments["to"]>): Iterable<string> {
  return to === "graph" ? [JSON.stringify(toGraph(maze))] : formatLines(maze, { to, onNote: noteOnce });
}

export async function convert(args: ConvertArguments): Promise<void> {
  const { to, output } = args;
  const own = to === "graph" ? [".json"] : to === "movingai" ? [".map"] : [];
  const extension = extensionOf(output, [...own, ".jsonl", ".csv"]);
  if (!to && !wantsRows(args)) throw new UsageError(`--to must name a format: ${CONVERT.to.choices.join(", ")}.`);
  const all = await loadAll(args);
  if (!to) return answerMazes(all, args, () => ({ fields: () => ({}), text: () => "" }));
  if ("maze" in all && !wantsRows(args)) return deliver(output, joinLines(convertedLines(all.maze, to)));
  if (extension && own.includes(extension))
    throw new UsageError(`a ${extension} file holds one maze alone. Use .jsonl or .csv for rows, or .txt.`);
  await answerMazes(all, args, ({ maze }) => {
    const converted = [...convertedLines(maze, to)].join("\n");
    return { fields: () => ({ converted }), text: () => (to === "graph" ? converted : `${converted}\n`) };
  });
}

function statsOf(maze: Maze): Reply {
  const found = measure(maze);
  const rated = difficulty(maze);
  const cheapest = maze.costs && solve(maze);
  const cost = cheapest && (cheapest.status === "solved" ? cheapest.cost : null);
  const facts = {
    ...(maze.grid && { Grid: maze.grid }),
    ...(kindOf(maze).isRound ? { Rings: found.rows } : { Rows: found.rows, Columns: found.columns }),
    "Dead ends": found.deadEnds,
    Junctions: found.junctions,
    Loops: found.loops,
    [`Unreachable ${placeNameIn(maze)}s`]: found.unreachable,
    "Fewest moves": found.solutionLength ?? "no way through",
    ...(cost && { "Least cost": cost }),
    Perfect: found.perfect ? "yes" : "no",
    ...(rated && {
      Decisions: rated.decisions,
      "Wrong-turn depth": rated.depth,
      Score: rated.score,
      Level: rated.level,
    }),
  };
  return {
    fields: () => ({ ...found, cost, difficulty: rated ?? null }),
    text: () =>
      Object.entries(facts)
        .map(([name, value]) => `${name.padEnd(21)}${value.toLocaleString("en")}\n`)
        .join(""),
  };
}

export async function stats(args: StatsArguments): Promise<void> {
  const all = await loadAll(args);
  if (!("maze" in all)) return answerMazes(all, args, ({ maze }) => statsOf(maze));
  const { fields, text } = statsOf(all.maze);
  await (args.json ? printJson(fields()) : write(text()));
}
