import { type Board, format, type GoalInput, parse, replay as play, type Replay } from "@puzzlestack/fifteen";
import { type Input, openInput, readText } from "../shared/input.js";
import { plural, printJson, printLines } from "../shared/output.js";
import { atInput, EXIT, note, noteOnce, raiseExit, UsageError } from "../shared/report.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { boardsOnTheWay, nameGoal, spell, writeGoal } from "./describe.js";
import type { ReplayArguments } from "./options.js";
import { goalFor, LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";

/** Anything but a file's name or path. */
const LOOKS_LIKE_MOVES = /^(?!.*\.[a-z]{2,}$|[\w.~:-]*([/\\][\w.-]+)+$)/is;

function verdict({ status, moves, goal }: Replay, asked: GoalInput | undefined): string {
  const counts = `${plural(moves.single, "move")} (${moves.multi} multi-tile)`;
  if (goal) return `The ${nameGoal(goal, asked)} goal is reached in ${counts}.`;
  return `The goal is not reached${status === "illegal" ? ": the replay stops" : ""} after ${counts}.`;
}

function* linesOf(
  start: Board,
  result: Replay,
  asked: GoalInput | undefined,
  args: ReplayArguments,
): Generator<string> {
  if (args.boards) yield* boardsOnTheWay(start, result.played, args);
  yield `${args.boards ? "\n" : ""}${verdict(result, asked)}`;
}

function fieldsOf(result: Replay, asked: GoalInput | undefined, args: ReplayArguments): object {
  const { played, board, goal } = result;
  const written = { played: spell(played, args), board: format(board), goal: goal && writeGoal(goal, asked) };
  return { ...result, ...written, notation: args.notation };
}

function tellEnd({ status, illegal, solvesAs }: Replay, movesInput: Input): void {
  if (illegal) note(`${movesInput.name}:${illegal.line}:${illegal.column}: ${illegal.reason}`);
  if (solvesAs) note(`These moves solve the board if they name the ${solvesAs}'s way. Add --notation ${solvesAs}.`);
  if (status !== "solved") raiseExit(illegal ? EXIT.badInput : EXIT.noSolution);
}

/** Plays the same moves on the board of each row. */
async function replayRows(rows: Rows, movesInput: Input, args: ReplayArguments): Promise<void> {
  const [{ answerRows }, { puzzleIn }] = [
    await import("../shared/rows/answer.js"),
    await import("../shared/rows/row.js"),
  ];
  const moves = await readText(movesInput);
  await answerRows(rows, args, {
    answer(row) {
      const text = puzzleIn(row);
      const [board, goal] = [parse(text, parseOptions(args, noteOnce)), goalFor(args, text)];
      // A goal that does not fit costs only this row.
      play(board, "", { goal });
      const result = atInput(movesInput, () => play(board, moves, { goal, notation: args.notation }));
      tellEnd(result, movesInput);
      return {
        fields: () => fieldsOf(result, goal, args),
        text: () => [...linesOf(board, result, goal, args)].join("\n"),
      };
    },
  });
}

export async function replay(args: ReplayArguments): Promise<void> {
  if (args.moves === "-" && (args.input ?? "-") === "-")
    throw new UsageError("the board and --moves cannot both come from standard input.");
  const [input, opened] = [openInput(args.input, LOOKS_LIKE_BOARD), openInput(args.moves, LOOKS_LIKE_MOVES)];
  const movesInput = opened.text === undefined ? opened : { ...opened, name: "--moves" };
  const rows = await openRows(input, parse);
  if (rows) return replayRows(rows, movesInput, args);
  const [text, moves] = [await readText(input), await readText(movesInput)];
  const board = atInput(input, () => parse(text, parseOptions(args, note)));
  const options = { goal: atInput(input, () => goalFor(args, text)), notation: args.notation };
  // With no moves, any fault is the board's or the goal's.
  atInput(input, () => play(board, "", options));
  const result = atInput(movesInput, () => play(board, moves, options));
  if (args.json) await printJson(fieldsOf(result, options.goal, args));
  else await printLines(linesOf(board, result, options.goal, args));
  tellEnd(result, movesInput);
}
