// Answers rows one by one, and hands them on with the verb's fields.
import { PuzzleError } from "@puzzlestack/stack/puzzle";
import type { Piece, Read } from "../chunks.js";
import { extensionOf, wantsRows } from "../destination.js";
import { plural } from "../output.js";
import { createProgress } from "../progress.js";
import { EXIT, locate, note, noteOnce, type Refusal, raiseExit } from "../report.js";
import { deliverWritten, type Write } from "../save-file.js";
import { splitObject } from "./json.js";
import type { Rows } from "./open.js";
import { type Fields, fieldOf, fieldsOf, join, type Row } from "./row.js";
import { deliverRows } from "./write.js";

/** What a verb says of one row. Only one of the two is asked for. */
export interface Reply {
  fields(): object;
  /** Without a last line end. */
  text(): string;
}

export interface RowVerb {
  /** Every field that it may add, in the order of their columns. */
  readonly columns?: readonly string[];
  /** A `PuzzleError` costs only this row. */
  answer(row: Row): Reply | Promise<Reply>;
  /** What stands for a bad row, in place of `invalid` and exit status 2. Its fault has been told. */
  refuse?(row: Row, fault: Refusal): Reply;
}

/** Answers are held back for up to this long, to be written together. */
const HOLD_MS = 100;

const withFields = (row: Row, added: Fields, claimed: readonly string[] = []): Fields =>
  join(row.fields, added, claimed, (name) =>
    noteOnce(`Where a row already has another ${name}, that is kept as old_${name}.`),
  );

/** A fault's place in a cell is told in words, since its line is the row's. */
function faultIn(row: Row, error: unknown): PuzzleError {
  if (!(error instanceof PuzzleError)) throw error;
  const { message, code, line = 1, column } = error;
  const place = line > 1 || (column ?? 1) > 1 ? `line ${line}, column ${column ?? 1} of the puzzle: ` : "";
  return new PuzzleError(code, place + message, { line: row.line, column: 1 });
}

/** Points to `check` for a row's answer, or for a solution that none of our verbs gave it. */
export function noteUnmarked(row: Row): void {
  const has = (name: string): boolean => Boolean(fieldOf(row, name));
  if (has("verdict")) return;
  if (has("answer")) noteOnce("The rows' answers are passed over. To mark them, use the verb check.");
  else if (has("solution") && !has("command") && !has("status"))
    noteOnce("The rows' solutions are passed over. To mark them, use the verb check with --field solution.");
}

function invalid({ message, code, line, column }: Refusal): Reply {
  raiseExit(EXIT.badInput);
  return { fields: () => ({ status: "invalid", error: message, code, line, column }), text: () => "invalid" };
}

/** Writes the rows with the verb's fields if `--json` or the output's name asks for rows, and otherwise the verb's text. */
export function answerRows(
  { input, pieces, delimiter }: Rows,
  args: { readonly json?: boolean; readonly output?: string },
  verb: RowVerb,
): Promise<void> {
  const refuse = (row: Row, fault: Refusal): Reply => {
    note(locate(input.name, fault));
    return verb.refuse?.(row, fault) ?? invalid(fault);
  };

  async function each<T>(render: (row: Row, reply: Reply) => T, write: (all: T[]) => Promise<unknown>): Promise<void> {
    const progress = createProgress("Working");
    let done = 0;
    for await (const { rows, offset } of pieces) {
      let [held, since]: [T[], number] = [[], Date.now()];
      for (const row of rows) {
        try {
          held.push(render(row, row.fault ? refuse(row, row.fault) : await verb.answer(row)));
        } catch (error) {
          held.push(render(row, refuse(row, faultIn(row, error))));
        }
        done++;
        if (Date.now() - since < HOLD_MS && row !== rows.at(-1)) continue;
        await write(held);
        progress({ done: offset, total: input.size }, plural(done, "row"));
        [held, since] = [[], Date.now()];
      }
    }
  }

  if (wantsRows(args))
    return deliverRows(args.output, { delimiter, last: verb.columns, hasBom: true }, (write) =>
      each((row, reply) => withFields(row, fieldsOf(reply.fields()), verb.columns), write),
    );
  extensionOf(args.output, [".jsonl", ".csv"]);
  return deliverWritten(args.output, (write) =>
    each(
      (_, reply) => `${reply.text()}\n`,
      (texts) => write(texts.join("")),
    ),
  );
}

/** Rows as the entries of a batch. `read` throws for a row that holds no puzzle. */
export async function* entriesOf<Entry extends Read>(
  { pieces }: Rows,
  read: (row: Row) => Entry,
): AsyncGenerator<Piece<Entry>> {
  function entryOf(row: Row): Piece<Entry>["entries"][number] {
    try {
      return row.fault ? { status: "invalid", error: row.fault, row } : { ...read(row), row };
    } catch (error) {
      return { status: "invalid", error: faultIn(row, error), row };
    }
  }
  for await (const { rows, offset } of pieces) {
    // Rows are alike, so a long file is only sampled.
    for (const row of rows.slice(0, 20)) noteUnmarked(row);
    yield { entries: rows.map(entryOf), offset };
  }
}

/** For a batch, which writes a line of JSON for each row of a chunk, or several lines for a chunk of one row. */
export function deliverJoined(
  { delimiter }: Rows,
  output: string | undefined,
  run: (writerOf: (chunk: { readonly rows: readonly Row[] }) => Write) => Promise<void>,
): Promise<void> {
  return deliverRows(output, { delimiter, hasBom: true }, (write) =>
    run(({ rows }) => {
      let next = 0;
      const joined = (line: string): Fields => withFields(rows[rows.length > 1 ? next++ : 0], splitObject(line));
      return (lines) => write(lines.split("\n").slice(0, -1).map(joined));
    }),
  );
}
