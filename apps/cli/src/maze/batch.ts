// Answers the mazes of an input one by one, as text, rows or numbered pictures.
import { format } from "@puzzlestack/maze";
import { numbered, wantsRows } from "../shared/destination.js";
import { noteOnce } from "../shared/report.js";
import type { Reply } from "../shared/rows/answer.js";
import type { Rows } from "../shared/rows/open.js";
import { fieldsOf, puzzleIn, type Row } from "../shared/rows/row.js";
import { allOrNone } from "../shared/save-file.js";
import { noteUndrawn, pictureOf } from "./draw.js";
import { type Loaded, mazeIn } from "./load.js";
import type { ReadingArguments, ShowArguments } from "./options.js";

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
  const { answerRows, noteUnmarked } = await import("../shared/rows/answer.js");
  const { json, output } = args;
  const rows = "maze" in mazes ? asRow(mazes) : mazes;
  const load = (row: Row): Loaded => {
    noteUnmarked(row);
    return "maze" in mazes ? mazes : mazeIn(rows.input, puzzleIn(row), args, noteOnce);
  };
  if (output === undefined || wantsRows({ output }) || !pictureOf(output)) {
    noteUndrawn(args);
    return answerRows(rows, args, { answer: (row) => answer(load(row)) });
  }
  // The files' names depend on how many there are.
  const all: Row[] = [];
  for await (const piece of rows.pieces) for (const row of piece.rows) all.push(row);
  const names = new Map(all.map((row, at) => [row, numbered(output, at + 1, all.length)]));
  const gathered = { ...rows, pieces: [{ rows: all, offset: 0 }] };
  await allOrNone(() => answerRows(gathered, { json }, { answer: (row) => answer(load(row), names.get(row)) }));
}
