// The loop of a game in the terminal. Each puzzle brings its board and its own keys.
import wrapAnsi from "wrap-ansi";
import { colours } from "./colour.js";
import { hasScreen, plural, print } from "./output.js";
import { UsageError } from "./report.js";
import { type Room, ringBell, room, Screen } from "./screen.js";

interface Playable {
  readonly isWon: boolean;
  readonly moveCount: number;
  undo(): boolean;
  redo(): boolean;
  restart(): void;
}

/** What became of a key: a move's result, or something to say. */
export type Reply = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string } | string;

/** One game, with what the terminal adds to it, such as a cursor. */
export interface View {
  readonly game: Playable;
  readonly title: string;
  /** Its own keys, for the line of help. */
  readonly keys: string;
  /** The least room that `draw` needs. */
  readonly needs: Room;
  /** What follows the count of moves, in the heading and at a win. */
  score?(): string;
  draw(room: Room): string[];
  /** Gets every key but those for a hint, a new game and quitting. */
  press(key: string): Reply | undefined;
  hint(): Reply;
}

const SHARED_KEYS = "u undo, y redo, h hint, r restart, n new, q quit";
const MESSAGE_ROWS = 2;

const wrap = (text: string, columns: number): string[] =>
  text ? wrapAnsi(text, columns, { hard: true }).split("\n") : [];

const sayMoves = ({ game, score }: View): string => `${plural(game.moveCount, "move")}${score?.() ?? ""}`;
const sayWin = (view: View): string => `Well done! Solved in ${sayMoves(view)}.`;

const helpFor = (view: View, columns: number): string[] => wrap(`${view.keys}, ${SHARED_KEYS}`, columns);
const rowsAround = (view: View, columns: number): number => 1 + MESSAGE_ROWS + helpFor(view, columns).length;
const fits = (view: View, { columns, rows }: Room): boolean =>
  columns >= view.needs.columns && rows >= view.needs.rows + rowsAround(view, columns);

/** A message takes the help's rows too, and if those are too few, is shown a page at a time, round and round. */
function pageOf(lines: readonly string[], rows: number, page: number): readonly string[] {
  if (lines.length <= rows) return lines;
  const first = (page % Math.ceil(lines.length / (rows - 1))) * (rows - 1);
  return [...lines.slice(first, first + rows - 1), colours.dim("Page Down for more")];
}

function compose(view: View, message: string, page: number, size: Room): string[] {
  const { columns, rows } = size;
  const around = rowsAround(view, columns);
  if (!fits(view, size)) {
    return wrap(
      `The window is too small: this needs ${view.needs.columns} columns and ${view.needs.rows + around} rows. Enlarge it, or press q.`,
      columns,
    );
  }
  const board = view.draw({ columns, rows: rows - around });
  const said = view.game.isWon
    ? wrap(`${sayWin(view)} Press n for another.`, columns).map(colours.green)
    : wrap(message, columns);
  const shown = pageOf(said, rows - 1 - board.length, page);
  const lines = [
    colours.bold(`${view.title} · ${sayMoves(view)}`),
    ...board,
    ...shown,
    ...Array<string>(Math.max(0, MESSAGE_ROWS - shown.length)).fill(""),
  ];
  const help = helpFor(view, columns).map(colours.dim);
  return lines.length + help.length <= rows ? [...lines, ...help] : lines;
}

function respond(view: View, key: string): Reply | undefined {
  const { game } = view;
  if (key === "h") return game.isWon ? "" : view.hint();
  const own = view.press(key);
  if (key === "u") return game.undo() ? "" : "There is nothing to undo.";
  if (key === "y") return game.redo() ? "" : "There is nothing to redo.";
  if (key !== "r") return own;
  game.restart();
  return "Back at the start.";
}

/** Whether a puzzle was named or piped in, and so is not to be dealt. */
export const isGiven = (input: string | undefined): boolean => input !== undefined || !process.stdin.isTTY;

export async function play(first: () => Promise<View>, next: () => Promise<View>): Promise<void> {
  if (!hasScreen())
    throw new UsageError(
      "play needs a terminal. Run it in one, without redirecting its output, or try `puzzlestack serve`.",
    );
  let view = await first();
  let [message, page] = ["", 0];
  const screen = new Screen((size) => compose(view, message, page, size));
  const playOne = async (): Promise<"n" | "q"> => {
    for (;;) {
      const key = await screen.nextKey();
      if (key === "q") return key;
      if (key === undefined || !fits(view, room())) continue;
      if (key === "n") return key;
      page = key === "pagedown" ? page + 1 : 0;
      const reply = page > 0 ? message : respond(view, key);
      if (typeof reply === "object" && reply.status === "illegal") ringBell();
      message = typeof reply === "object" ? (reply.status === "illegal" ? reply.reason : "") : (reply ?? "");
      screen.redraw();
    }
  };
  while ((await screen.show(playOne)) === "n") [view, message] = [await next(), ""];
  if (view.game.isWon) await print(sayWin(view));
}
