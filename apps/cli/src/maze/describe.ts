// The verbs that tell of a maze without searching it.
import { formatLines, stats as measure } from "@puzzlestack/maze";
import { extensionOf } from "../shared/destination.js";
import { joinLines, printJson, printLines } from "../shared/output.js";
import { note } from "../shared/report.js";
import { deliver } from "../shared/save-file.js";
import { draw } from "./draw.js";
import { load } from "./load.js";
import type { ConvertArguments, DrawingArguments, ReadingArguments, StatsArguments } from "./options.js";

export async function show(args: ReadingArguments & DrawingArguments): Promise<void> {
  await draw(await load(args), args, "drawing");
}

export async function convert(args: ConvertArguments): Promise<void> {
  extensionOf(args.output, args.to === "movingai" ? [".map"] : []);
  const { maze, input } = await load(args);
  await deliver(args.output, joinLines(formatLines(maze, { to: args.to, onNote: note })), input);
}

export async function stats(args: StatsArguments): Promise<void> {
  const found = measure((await load(args)).maze);
  if (args.json) return printJson(found);
  const facts = {
    Rows: found.rows,
    Columns: found.columns,
    "Dead ends": found.deadEnds,
    Junctions: found.junctions,
    Loops: found.loops,
    "Unreachable squares": found.unreachable,
    "Fewest moves": found.solutionLength ?? "no way through",
    Perfect: found.perfect ? "yes" : "no",
  };
  return printLines(Object.entries(facts).map(([name, value]) => `${name.padEnd(21)}${value.toLocaleString("en")}`));
}
