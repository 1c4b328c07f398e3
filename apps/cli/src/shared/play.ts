// The loop of a game in the terminal. Each puzzle brings its board and its own keys.
import { colours } from "./colour.js";
import { hasScreen, plural, print } from "./output.js";
import { UsageError } from "./report.js";
import { type Room, ringBell, Screen } from "./screen.js";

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
  draw(room: Room): string[];
  /** Gets every key but those for a hint, a new game and quitting. */
  press(key: string): Reply | undefined;
  hint(): Reply;
}

const SHARED_KEYS = "u undo, y redo, h hint, r restart, n new, q quit";
const MESSAGE_ROWS = 2;

function wrap(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${Math.max(1, columns - 2)}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

const sayWin = ({ moveCount }: Playable): string => `Well done! Solved in ${plural(moveCount, "move")}.`;

function compose(view: View, message: string, { columns, rows }: Room): string[] {
  const help = wrap(`${view.keys}, ${SHARED_KEYS}`, columns).map(colours.dim);
  const around = 1 + MESSAGE_ROWS + help.length;
  if (columns < view.needs.columns || rows < view.needs.rows + around) {
    return wrap(
      `The window is too small: this needs ${view.needs.columns} columns and ${view.needs.rows + around} rows. Enlarge it, or press q.`,
      columns,
    );
  }
  const said = view.game.isWon
    ? wrap(`${sayWin(view.game)} Press n for another.`, columns).map(colours.green)
    : wrap(message, columns);
  const board = view.draw({ columns, rows: rows - around });
  const lines = [...board, ...said, "", ""].slice(0, board.length + Math.max(MESSAGE_ROWS, said.length));
  // A long hint pushes out the help and the title before the board.
  return [
    ...(lines.length < rows ? [colours.bold(`${view.title} · ${plural(view.game.moveCount, "move")}`)] : []),
    ...lines,
    ...help,
  ];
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
  let message = "";
  const screen = new Screen((room) => compose(view, message, room));
  const playOne = async (): Promise<"n" | "q"> => {
    for (;;) {
      const key = await screen.nextKey();
      if (key === "n" || key === "q") return key;
      const reply = key === undefined ? undefined : respond(view, key);
      if (typeof reply === "object" && reply.status === "illegal") ringBell();
      message = typeof reply === "object" ? (reply.status === "illegal" ? reply.reason : "") : (reply ?? "");
      screen.redraw();
    }
  };
  while ((await screen.show(playOne)) === "n") [view, message] = [await next(), ""];
  if (view.game.isWon) await print(sayWin(view.game));
}
