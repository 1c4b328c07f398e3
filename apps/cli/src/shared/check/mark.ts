// The verb `check`: finds each row's answer, has its puzzle mark it, and sums up.
import { bareAnswer, type PuzzleError } from "@puzzlestack/stack/puzzle";
import { isStdout } from "../destination.js";
import { type Input, openInput, readText } from "../input.js";
import { EXIT, note, noteOnce, raiseExit, UsageError } from "../report.js";
import { answerRows, type Reply } from "../rows/answer.js";
import type { Rows } from "../rows/open.js";
import { cellOf, fieldOf, fieldsOf, isNamed, puzzleIn, type Row } from "../rows/row.js";
import { DEFAULT_SECONDS, type MarkingArguments } from "./options.js";
import { runProgram, splitCommand } from "./program.js";
import { type Mark, Summary, tell } from "./summary.js";

/** A puzzle that has been read. */
interface Question {
  /** What a program is given, if the row's `puzzle` is not all of it. */
  readonly text?: string;
  mark(answer: unknown): Mark;
  /** An answer that is written in the puzzle itself. */
  ownAnswer?(): string | undefined;
}

interface Marker {
  /** The fields of a mark that rows gain, beside `verdict` and `reason`. */
  readonly columns: readonly (keyof Mark)[];
  open(): Promise<Rows>;
  /** Throws a `PuzzleError` for a bad puzzle. */
  read(row: Row): Question;
}

/** A puzzle of an input that has no rows. */
export interface Listed {
  readonly line: number;
  readonly puzzle?: string;
  readonly answer?: string;
  readonly fault?: PuzzleError;
}

const PIECE_ROWS = 500;
/** The fields that say whose a row is, the most telling first. */
const NAMES = ["name", "student", "model", "id"];
/** Anything but a path or a name with an extension, though a grid's rows may have slashes and its blanks dots. */
const LOOKS_LIKE_ANSWER = /^(?![^\n]*(\w\.[a-z]{2,5}$)|(\.{1,2}|~)?\/[a-z]|[a-z]+\/[\w-]*[a-z][\w-]*$)/;

/** A lone puzzle keeps the form that it has in `text`, which is what a program for it expects. */
export function listedRows(input: Input, text: string, listed: readonly Listed[]): Rows {
  const isWhole = listed.length === 1 && listed[0].answer === undefined;
  const rowOf = ({ line, puzzle, answer, fault }: Listed): Row => ({
    line,
    fields: fieldsOf({ puzzle: isWhole ? text.replace(/\r?\n$/, "") : puzzle, answer }),
    fault,
  });
  function* pieces(): Generator<{ rows: Row[]; offset: number }> {
    for (let at = 0; at < listed.length; at += PIECE_ROWS)
      yield { rows: listed.slice(at, at + PIECE_ROWS).map(rowOf), offset: (text.length * at) / listed.length };
  }
  return { input, pieces: pieces() };
}

/** Reads on until it is known whether there is a second row. */
async function lookAhead(all: Rows): Promise<{ rows: Rows; isAlone: boolean }> {
  const rest = (async function* () {
    yield* all.pieces;
  })();
  let first: readonly Row[] = [];
  while (first.length < 2) {
    const next = await rest.next();
    if (next.done) break;
    first = first.concat(next.value.rows);
  }
  async function* pieces(): AsyncGenerator<{ rows: readonly Row[]; offset: number }> {
    yield { rows: first, offset: 0 };
    yield* rest;
  }
  return { rows: { ...all, pieces: pieces() }, isAlone: first.length === 1 };
}

/** Its number is that of its picture. Its line would not do, since a cell may take several. */
function labelOf({ fields }: Row, number: number): string {
  const names = NAMES.flatMap((name) => [...fields].filter(([written]) => isNamed(written, name)));
  const name = names.map(([, json]) => cellOf(json).trim()).find(Boolean);
  return name ? `${name.slice(0, 60)} (puzzle ${number})` : `puzzle ${number}`;
}

async function readAnswer(argument: string, input: string | undefined): Promise<string> {
  if (argument === "-" && (input ?? "-") === "-")
    throw new UsageError("the puzzle and --answer cannot both come from standard input.");
  return readText(openInput(argument, LOOKS_LIKE_ANSWER));
}

/** What a program answers, and why that does not count if it failed. */
async function answerOf(words: string[], puzzle: string, seconds: number): Promise<[string, string | undefined]> {
  const { printed, errors, status, failure } = await runProgram(words, puzzle, seconds);
  if (failure === undefined || status === undefined) return [printed, failure];
  // Many solvers, ours among them, tell of no solution by their exit status too, and some say it as an error.
  const claim = [printed, errors].find((text) => bareAnswer(text).kind === "unsolvable");
  return claim === undefined ? [printed, failure] : [claim, undefined];
}

export async function markAll(args: MarkingArguments & { readonly input?: string }, marker: Marker): Promise<void> {
  if (args.timeout !== undefined && args.run === undefined) throw new UsageError("--timeout is for --run.");
  const words = args.run === undefined ? undefined : splitCommand(args.run);
  const given = args.answer === undefined ? undefined : await readAnswer(args.answer, args.input);
  const opened = await marker.open();
  // A program that sends a row and waits for its mark is not kept waiting.
  const { rows, isAlone } =
    args.json && given === undefined ? { rows: opened, isAlone: false } : await lookAhead(opened);
  if (given !== undefined && !isAlone)
    throw new UsageError("--answer is for one puzzle. For more, give rows that each have a puzzle and an answer.");
  const field = (args.field ?? "answer").trim().toLowerCase();
  const columns = ["verdict", "reason", ...marker.columns] as const;
  const summary = new Summary();
  let last: Row | undefined;
  let count = 0;

  /** A row with a bad puzzle is met twice. */
  function meet(row: Row): void {
    if (row !== last) count++;
    last = row;
  }

  function writtenAnswer(row: Row, question: Question): unknown {
    const answer = fieldOf(row, field) ?? question.ownAnswer?.();
    if (answer !== undefined || [...row.fields.keys()].some((name) => isNamed(name, field))) return answer;
    const others = [...row.fields.keys()].filter((name) => !isNamed(name, "puzzle"));
    const advice = others.length > 0 ? `--field to name one of ${others.join(", ")}` : "--answer";
    const message = `no ${field} is given. Use ${advice}, or --run.`;
    // What one row of a table lacks, all do.
    if (isAlone || rows.delimiter) throw new UsageError(message);
    noteOnce(`A puzzle has no ${field}. Use ${advice}, or --run.`);
    return undefined;
  }

  const replyOf = (row: Row, mark: Mark, answer?: string): Reply => ({
    fields() {
      const fields: Record<string, unknown> = { answer };
      for (const name of columns) fields[name] = mark[name];
      return fields;
    },
    text: () => tell(isAlone ? undefined : labelOf(row, count), mark),
  });

  function record(row: Row, mark: Mark, answer?: string): Reply {
    summary.add(mark, () => labelOf(row, count));
    if (mark.verdict !== "right") raiseExit(EXIT.noSolution);
    return replyOf(row, mark, answer);
  }

  await answerRows(rows, args, {
    columns,
    answer(row) {
      meet(row);
      const question = marker.read(row);
      if (!words) return record(row, question.mark(given ?? writtenAnswer(row, question)), given);
      return answerOf(words, question.text ?? puzzleIn(row), args.timeout ?? DEFAULT_SECONDS).then(
        ([answer, failure]) =>
          record(row, failure ? { verdict: "failed", reason: failure } : question.mark(answer), answer.trimEnd()),
      );
    },
    refuse(row, { message }) {
      meet(row);
      summary.addUnmarked();
      raiseExit(EXIT.badInput);
      return replyOf(row, { verdict: "unreadable", reason: `Not marked: ${message}` });
    },
  });
  if (isAlone && isStdout(args.output)) return;
  note([...(isStdout(args.output) ? [] : summary.faults()), ...summary.totals()].join("\n"));
}
