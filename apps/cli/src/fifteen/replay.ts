import { format, type GoalInput, parse, replay as play, type Replay } from "@puzzlestack/fifteen";
import { openInput, readText } from "../shared/input.js";
import { plural, printJson, printLines } from "../shared/output.js";
import { atInput, EXIT, note, raiseExit, UsageError } from "../shared/report.js";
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

export async function replay(args: ReplayArguments): Promise<void> {
  if (args.moves === "-" && (args.input ?? "-") === "-")
    throw new UsageError("the board and --moves cannot both come from standard input.");
  const [input, opened] = [openInput(args.input, LOOKS_LIKE_BOARD), openInput(args.moves, LOOKS_LIKE_MOVES)];
  const movesInput = opened.text === undefined ? opened : { ...opened, name: "--moves" };
  const [text, moves] = [await readText(input), await readText(movesInput)];
  const board = atInput(input, () => parse(text, parseOptions(args, note)));
  const options = { goal: atInput(input, () => goalFor(args, text)), notation: args.notation };
  // With no moves, any fault is the board's or the goal's.
  atInput(input, () => play(board, "", options));
  const result = atInput(movesInput, () => play(board, moves, options));
  const { status, played, goal, illegal, solvesAs } = result;
  if (args.json) {
    const written = {
      played: spell(played, args),
      board: format(result.board),
      goal: goal && writeGoal(goal, options.goal),
    };
    await printJson({ ...result, ...written, notation: args.notation });
  } else {
    if (args.boards) await printLines(boardsOnTheWay(board, played, args));
    await printLines([`${args.boards ? "\n" : ""}${verdict(result, options.goal)}`]);
  }
  if (illegal) note(`${movesInput.name}:${illegal.line}:${illegal.column}: ${illegal.reason}`);
  if (solvesAs) note(`These moves solve the board if they name the ${solvesAs}'s way. Add --notation ${solvesAs}.`);
  if (status !== "solved") raiseExit(illegal ? EXIT.badInput : EXIT.noSolution);
}
