// The verbs that tell of a maze without searching it.
import { difficulty, formatLines, stats as measure, solve, toGraph } from "@puzzlestack/maze";
import { extensionOf } from "../shared/destination.js";
import { joinLines, printJson, printLines } from "../shared/output.js";
import { note } from "../shared/report.js";
import { deliver } from "../shared/save-file.js";
import { draw } from "./draw.js";
import { load } from "./load.js";
import type { ConvertArguments, DrawingArguments, ReadingArguments, StatsArguments } from "./options.js";
import { kindOf, placeNameIn } from "./summary.js";

export async function show(args: ReadingArguments & DrawingArguments): Promise<void> {
  await draw(await load(args), args, "drawing");
}

export async function convert(args: ConvertArguments): Promise<void> {
  const { to, output } = args;
  extensionOf(output, to === "graph" ? [".json"] : to === "movingai" ? [".map"] : []);
  const { maze } = await load(args);
  const lines = to === "graph" ? [JSON.stringify(toGraph(maze))] : formatLines(maze, { to, onNote: note });
  await deliver(output, joinLines(lines));
}

export async function stats(args: StatsArguments): Promise<void> {
  const { maze } = await load(args);
  const found = measure(maze);
  const rated = difficulty(maze);
  const cheapest = maze.costs && solve(maze);
  const cost = cheapest && (cheapest.status === "solved" ? cheapest.cost : null);
  if (args.json) return printJson({ ...found, cost, difficulty: rated ?? null });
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
  return printLines(Object.entries(facts).map(([name, value]) => `${name.padEnd(21)}${value.toLocaleString("en")}`));
}
