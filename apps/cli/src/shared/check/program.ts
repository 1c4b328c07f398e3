// Runs the user's own command on a puzzle, for `check --run`. It is no sandbox: the command can do all that the user can.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { split } from "shlex";
import { decode } from "../input.js";
import { plural } from "../output.js";
import { explainSystemError, UsageError } from "../report.js";

const PLACEHOLDER = "{}";
const SHELL_OPERATOR = /^(\|\|?|&&?|;|<|\d?>>?|2>&1|<\{\})$/;
const MOST_OUTPUT_BYTES = 10_000_000;
/** Enough for the 1,024 frames that Java lists below a stack overflow. */
const KEPT_ERROR_BYTES = 1 << 17;
const FRAME = /^\s+(at |\.\.\. \d+ more)/;
const SHOWN_ERROR_LENGTH = 300;
/** How long to go on reading after a program's end, if a process that left its group still holds the pipes. */
const DRAIN_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const HAS_GROUPS = process.platform !== "win32";

/** How one run ended. */
export interface Run {
  readonly printed: string;
  /** The last of its error output. */
  readonly errors: string;
  /** The exit status, unless a signal or a limit ended it. */
  readonly status?: number;
  /** What went wrong, in a sentence, unless the status is 0. */
  readonly failure?: string;
}

/** Splits a command at spaces and quotes, as a shell would, and expands nothing. */
export function splitCommand(command: string): string[] {
  let words: string[];
  try {
    words = split(command);
  } catch {
    throw new UsageError("--run has a quote that is not closed, or ends with a backslash.");
  }
  if (!words[0]) throw new UsageError('--run takes a command, such as "java Maze {}".');
  const operator = words.find((word) => SHELL_OPERATOR.test(word));
  if (operator) {
    const instead = operator.startsWith("<") ? "Leave out {}, and the puzzle is its input" : "Put that in a script";
    throw new UsageError(`--run uses no shell, so "${operator}" would not work. ${instead}.`);
  }
  return words;
}

/** The last of a program's error output, on one line, with nothing that could steer a terminal. */
function lastWords(errors: Buffer): string {
  const lines = stripVTControlCharacters(errors.toString()).split(/[\r\n]+/);
  // A stack's outer frames and Node's version follow the message, and would crowd it out.
  const isOuterFrame = (at: number): boolean => at > 0 && FRAME.test(lines[at]) && FRAME.test(lines[at - 1]);
  const said = lines.filter((line, at) => !isOuterFrame(at) && !/^Node\.js v|^[\s^~]*$/.test(line));
  const text = said.join(" ").replace(/\s+/g, " ").trim();
  const tail = text.length > SHOWN_ERROR_LENGTH ? `…${text.slice(-SHOWN_ERROR_LENGTH).replace(/^\S* /, "")}` : text;
  return tail.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "?");
}

function endGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
    else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // All of it has ended already.
  }
}

function outcomeOf(child: ChildProcess, seconds: number): Promise<Run> {
  return new Promise((resolve, reject) => {
    const printed: Buffer[] = [];
    let [size, errors] = [0, Buffer.alloc(0)];
    let limit: string | undefined;
    const closePipes = (): void => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const stop = (why: string): void => {
      limit ??= why;
      endGroup(child);
      closePipes();
    };
    let timer = setTimeout(stop, seconds * 1000, `was stopped after ${plural(seconds, "second")}`);
    child.stdout?.on("data", (piece: Buffer) => {
      size += piece.length;
      if (size > MOST_OUTPUT_BYTES) stop(`was stopped after printing over ${MOST_OUTPUT_BYTES / 1e6} MB`);
      else printed.push(piece);
    });
    child.stderr?.on("data", (piece: Buffer) => {
      errors = Buffer.concat([errors, piece]).subarray(-KEPT_ERROR_BYTES);
    });
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(timer);
      // Its children would keep the pipes open.
      endGroup(child);
      timer = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      const status = limit ? undefined : (code ?? undefined);
      const ending = limit ?? (signal ? `was ended by ${signal}` : `exited with status ${code}`);
      const said = lastWords(errors);
      const failure = status === 0 ? undefined : `The program ${ending}${said ? `: ${said}` : "."}`;
      const text = limit ? "" : stripVTControlCharacters(decode(Buffer.concat(printed)));
      resolve({ printed: text, errors: errors.toString(), status, failure });
    });
  });
}

/** Gives the command a private file that holds the puzzle: by its path at `{}`, or else as its input. */
export async function runProgram(words: readonly string[], puzzle: string, seconds: number): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), "puzzlestack-"));
  let child: ChildProcess | undefined;
  const cleanUp = (): void => {
    if (child?.exitCode === null && child.signalCode === null) endGroup(child);
    rmSync(folder, { recursive: true, force: true });
  };
  // In a group of its own, the program does not get the terminal's Ctrl-C.
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  process.once("exit", cleanUp);
  try {
    const path = join(folder, "puzzle.txt");
    writeFileSync(path, `${puzzle.replace(/\n$/, "")}\n`, { mode: 0o600 });
    const [program, ...rest] = words.map((word) => word.split(PLACEHOLDER).join(path));
    // A file, unlike the socket that Node would give, can also be opened as /dev/stdin.
    const input = words.some((word) => word.includes(PLACEHOLDER)) ? "ignore" : openSync(path, "r");
    try {
      child = spawn(program, rest, { stdio: [input, "pipe", "pipe"], detached: HAS_GROUPS, windowsHide: true });
      return await outcomeOf(child, seconds);
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      throw new UsageError(`cannot run ${words[0]}: ${isMissing ? "no such program" : explainSystemError(error)}.`);
    } finally {
      if (input !== "ignore") closeSync(input);
    }
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off("exit", cleanUp);
  }
}
