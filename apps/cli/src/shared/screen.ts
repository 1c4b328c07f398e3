// The whole terminal, borrowed for a game or an animation and always given back.
import { openSync } from "node:fs";
import { emitKeypressEvents, type Key } from "node:readline";
import { ReadStream } from "node:tty";
import { EXIT, UsageError } from "./report.js";

export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** The second screen, no cursor and no wrapping; and the reverse. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export const room = (): Room => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });
export const ringBell = (): unknown => process.stdout.write("\x07");

/** A puzzle may have come through stdin, and then the keys come from the terminal itself. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    throw new UsageError("there is no keyboard to read. Run this in a terminal.");
  }
}

export class Screen {
  readonly #keyboard = openKeyboard();
  readonly #draw: (room: Room) => readonly string[];
  /** Keys typed ahead of the one being handled. */
  readonly #keys: Key[] = [];
  #wake = (): void => {};

  constructor(draw: (room: Room) => readonly string[]) {
    this.#draw = draw;
    emitKeypressEvents(this.#keyboard);
    this.#keyboard.on("keypress", (_: unknown, key: Key) => {
      if (key.ctrl && key.name === "c") process.exit(EXIT.interrupted);
      if (key.ctrl && key.name === "z") this.#suspend();
      else this.#keys.push(key);
      this.#wake();
    });
    this.#keyboard.on("end", () => process.exit());
  }

  /** Runs `work` on the screen. Between two such calls the terminal is as usual, and Ctrl-C stops any computation. */
  async show<T>(work: () => Promise<T>): Promise<T> {
    this.#enter();
    try {
      return await work();
    } finally {
      this.#leave();
    }
  }

  readonly redraw = (): void => {
    const size = room();
    process.stdout.write(
      `\x1b[H${this.#draw(size)
        .slice(0, size.rows)
        .map((line) => `\x1b[2K${line}`)
        .join("\r\n")}\x1b[J`,
    );
  };

  /** The next key's name, such as "up" or "7", with "shift+" before an arrow; nothing if the time runs out first. */
  async nextKey(milliseconds?: number): Promise<string | undefined> {
    if (this.#keys.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    const key = this.#keys.shift();
    if (key?.ctrl) return key.name === "d" ? "q" : undefined;
    const name = key?.name ?? key?.sequence;
    return key?.shift && name && name.length > 1 ? `shift+${name}` : name;
  }

  #enter(): void {
    this.#keyboard.setRawMode(true).resume().ref();
    process.stdout.write(ENTER);
    process.stdout.on("resize", this.redraw);
    process.on("exit", this.#leave);
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
    this.redraw();
  }

  readonly #leave = (): void => {
    process.stdout.off("resize", this.redraw);
    process.off("exit", this.#leave);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
    process.stdout.write(LEAVE);
    this.#keyboard.setRawMode(false).pause().unref();
  };

  readonly #onSignal = (signal: NodeJS.Signals): void => {
    if (signal === "SIGHUP") process.off(signal, this.#onSignal);
    else this.#leave();
    process.kill(process.pid, signal);
  };

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#leave();
    // To the whole job, as the terminal would send it. The call returns when the job is resumed.
    process.kill(0, "SIGTSTP");
    this.#enter();
  }
}
