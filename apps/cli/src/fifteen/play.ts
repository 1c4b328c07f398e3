import { type Board, Game, type GoalInput, type Hint, hint, type Move, methodFor, parse } from "@puzzlestack/fifteen";
import { colours } from "../shared/colour.js";
import { openInput, readText } from "../shared/input.js";
import { isGiven, play as playViews, type View } from "../shared/play.js";
import { atInput, note, UsageError } from "../shared/report.js";
import { onlyPuzzle, openRows } from "../shared/rows/open.js";
import { deals, optionsOf } from "./generate.js";
import type { PlayArguments } from "./options.js";
import { goalFor, LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";
import { loadTables } from "./table-cache.js";

const MOVES: Record<string, Move | undefined> = { up: "U", down: "D", left: "L", right: "R" };
const CORNERS = { "blank-first": "top left", "blank-last": "bottom right" };
const BETWEEN = "     ";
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

async function viewOf(board: Board, goal: GoalInput | undefined): Promise<View> {
  const game = new Game(board, { goal });
  if (game.targets.length === 0)
    throw new UsageError("no sliding can bring this board to its goal. Swap any two tiles, and it can be solved.");
  const tables = methodFor(board) === "tables" ? await loadTables(board, "small", goal) : undefined;
  const width = String(board.tiles.length - 1).length;
  const own = game.targets.find((target) => typeof target !== "string");
  const across = (square: number): number =>
    own ? 2 * square * board.columns + BETWEEN.length : square * board.columns;
  let previous: Hint | undefined;
  return {
    game,
    title: own
      ? "Fifteen: make the goal on the right"
      : `Fifteen: in order, blank ${game.goals.map((each) => CORNERS[each]).join(" or ")}`,
    keys: "arrows slide a tile",
    needs: { columns: across(width + 1), rows: board.rows },
    draw({ rows, columns }) {
      const isRuled = rows > 2 * board.rows && columns > across(width + 3) + (own ? 1 : 0);
      const lines = drawTiles(game.board, width, isRuled);
      return own ? drawTiles(own, width, isRuled).map((line, at) => lines[at] + BETWEEN + colours.dim(line)) : lines;
    },
    press: (key) => MOVES[key] && game.move(MOVES[key]),
    hint() {
      const deadline = Date.now() + HINT_MS;
      previous = hint(game.board, { goal, tables, previous, shouldStop: () => Date.now() > deadline });
      return previous?.text ?? "";
    },
  };
}

async function load(args: PlayArguments): Promise<{ board: Board; goal: GoalInput | undefined }> {
  const input = openInput(args.input, LOOKS_LIKE_BOARD);
  const rows = await openRows(input, parse);
  const text = await (rows ? onlyPuzzle(rows) : readText(input));
  return atInput(input, () => ({
    board: parse(text, parseOptions(args, note)),
    goal: goalFor(args, text),
  }));
}

export async function play(args: PlayArguments): Promise<void> {
  let [options, { goal }] = [optionsOf(args), args];
  let boards: Iterator<Board, never> | undefined;
  const deal = async (): Promise<View> => {
    boards ??= await deals({ ...options, goal });
    return viewOf(boards.next().value, goal);
  };
  const open = async (): Promise<View> => {
    const given = await load(args);
    options = { ...options, size: `${given.board.rows}x${given.board.columns}` };
    if (typeof given.goal === "object" || given.goal === "spiral") goal = given.goal;
    return viewOf(given.board, given.goal);
  };
  await playViews(isGiven(args.input) ? open : deal, deal);
}
