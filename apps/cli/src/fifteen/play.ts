import {
  type Board,
  Game,
  type GoalChoice,
  type Hint,
  hint,
  type Move,
  methodFor,
  parse,
  parseGoal,
} from "@puzzlestack/fifteen";
import { colours } from "../shared/colour.js";
import { openInput, readText } from "../shared/input.js";
import { isGiven, play as playViews, type View } from "../shared/play.js";
import { atInput, note, UsageError } from "../shared/report.js";
import { deals } from "./generate.js";
import type { PlayArguments } from "./options.js";
import { LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";
import { loadTables } from "./table-cache.js";

const MOVES: Record<string, Move | undefined> = { up: "U", down: "D", left: "L", right: "R" };
const CORNERS = { "blank-first": "top left", "blank-last": "bottom right" };
/** Keys wait while a hint is sought, so a hard board gets the best found by then. */
const HINT_MS = 1500;

function drawTiles({ rows, columns, tiles }: Board, width: number, isRuled: boolean): string[] {
  const rule = (left: string, middle: string, right: string): string =>
    left +
    Array(columns)
      .fill("─".repeat(width + 2))
      .join(middle) +
    right;
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = tiles
      .slice(row * columns, (row + 1) * columns)
      .map((tile) => colours.bold(String(tile || (isRuled ? "" : ".")).padStart(width)));
    return isRuled ? `│ ${cells.join(" │ ")} │` : cells.join(" ");
  });
  return isRuled
    ? [
        ...lines.flatMap((line, row) => [row === 0 ? rule("┌", "┬", "┐") : rule("├", "┼", "┤"), line]),
        rule("└", "┴", "┘"),
      ]
    : lines;
}

async function viewOf(board: Board, goal: GoalChoice | undefined): Promise<View> {
  const game = new Game(board, { goal });
  if (game.goals.length === 0)
    throw new UsageError("no sliding can bring this board to its goal. Swap any two tiles, and it can be solved.");
  const tables = methodFor(board) === "tables" ? await loadTables(board, false) : undefined;
  const width = String(board.tiles.length - 1).length;
  let previous: Hint | undefined;
  return {
    game,
    title: `Fifteen: in order, blank ${game.goals.map((each) => CORNERS[each]).join(" or ")}`,
    keys: "arrows slide a tile",
    needs: { columns: (width + 1) * board.columns, rows: board.rows },
    draw: ({ rows, columns }) =>
      drawTiles(game.board, width, rows > 2 * board.rows && columns > (width + 3) * board.columns),
    press: (key) => MOVES[key] && game.move(MOVES[key]),
    hint() {
      const deadline = Date.now() + HINT_MS;
      previous = hint(game.board, { goal, tables, previous, shouldStop: () => Date.now() > deadline });
      return previous?.text ?? "";
    },
  };
}

async function load(args: PlayArguments): Promise<{ board: Board; goal: GoalChoice | undefined }> {
  const input = openInput(args.input, LOOKS_LIKE_BOARD);
  const text = await readText(input);
  return atInput(input, () => ({
    board: parse(text, parseOptions(args, note)),
    goal: args.goal ?? parseGoal(text),
  }));
}

export async function play(args: PlayArguments): Promise<void> {
  let given: Board | undefined;
  let boards: Iterator<Board, never> | undefined;
  const deal = async (): Promise<View> => {
    boards ??= await deals({ ...args, size: given ? { rows: given.rows, columns: given.columns } : args.size });
    return viewOf(boards.next().value, args.goal);
  };
  const open = async (): Promise<View> => {
    const { board, goal } = await load(args);
    given = board;
    return viewOf(board, goal);
  };
  await playViews(isGiven(args.input) ? open : deal, deal);
}
