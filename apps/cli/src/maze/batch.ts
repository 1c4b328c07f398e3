// Several mazes in one input: rows, or mazes with an empty line between them.
import { format } from "@puzzlestack/maze";
import { wantsRows } from "../shared/destination.js";
import type { Input } from "../shared/input.js";
import { noteOnce, UsageError } from "../shared/report.js";
import { answerRows, type Reply } from "../shared/rows/answer.js";
import type { Rows } from "../shared/rows/open.js";
import { fieldsOf, puzzleIn, type Row } from "../shared/rows/row.js";
import { allOrNone } from "../shared/save-file.js";
import { noteUndrawn, numbered, pictureOf } from "./draw.js";
import { type Loaded, mazeIn } from "./load.js";
import type { ReadingArguments, ShowArguments } from "./options.js";

/** A header, or a drawing's own start. Lines without either are more of the maze above, and never pass for one themselves. */
const OPENS_MAZE = /^(\d+ +\d+ *\r?\n){3}|^grid:|^type octile|^(?=[^\n]*[#|│█])[^a-zS\n]*S[^a-z\n]*$/m;

/** Gives nothing unless the text holds several mazes. */
export function splitMazes(input: Input, text: string): Rows | undefined {
  const mazes: { line: number; puzzle: string }[] = [];
  let [line, title] = [1, ""];
  for (const block of text.split(/(?<=\n[ \t\r]{0,80}\n)/)) {
    const above = mazes.at(-1);
    if (OPENS_MAZE.test(block)) mazes.push({ line: above ? line : 1, puzzle: (above ? "" : title) + block });
    else if (above) above.puzzle += block;
    else title += block;
    line += block.split("\n").length - 1;
  }
  const rows = mazes.map(({ line, puzzle }) => ({
    line,
    fields: fieldsOf({ puzzle: puzzle.replace(/\n\r?\n?$/, "") }),
  }));
  return rows.length > 1 ? { input, pieces: [{ rows, offset: text.length }] } : undefined;
}

const asRow = ({ input, maze }: Loaded): Rows => ({
  input,
  pieces: [{ rows: [{ line: 1, fields: fieldsOf({ puzzle: format(maze) }) }], offset: 0 }],
});

/** `picture` is the file that this maze is to be drawn in, if `--output` asks for pictures. */
type Answer = (loaded: Loaded, picture?: string) => Reply | Promise<Reply>;

export async function answerMazes(
  mazes: Loaded | Rows,
  args: ReadingArguments & Partial<ShowArguments>,
  answer: Answer,
): Promise<void> {
  const { json, output } = args;
  const rows = "maze" in mazes ? asRow(mazes) : mazes;
  const load = (row: Row): Loaded => ("maze" in mazes ? mazes : mazeIn(rows.input, puzzleIn(row), args, noteOnce));
  if (output === undefined || wantsRows({ output }) || !pictureOf(output)) {
    noteUndrawn(args);
    return answerRows(rows, args, { answer: (row) => answer(load(row)) });
  }
  // The files' names depend on how many there are.
  const all: Row[] = [];
  for await (const piece of rows.pieces) for (const row of piece.rows) all.push(row);
  if (all.length === 0) throw new UsageError(`${rows.input.name} has no row below its header.`);
  const names = new Map(all.map((row, at) => [row, numbered(output, at + 1, all.length)]));
  const gathered = { ...rows, pieces: [{ rows: all, offset: 0 }] };
  await allOrNone(() => answerRows(gathered, { json }, { answer: (row) => answer(load(row), names.get(row)) }));
}
