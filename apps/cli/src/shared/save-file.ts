import { once } from "node:events";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { chmod, realpath, writeFile } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { extensionOf, isStdout } from "./destination.js";
import { isInput } from "./input.js";
import { joinLines, write } from "./output.js";
import { explainSystemError, UsageError } from "./report.js";

type Content = Iterable<string | Uint8Array> | AsyncIterable<string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The drafts of the work under way, each with the file that it is to replace. */
let drafts: Map<string, string> | undefined;

/** The files that `work` saves appear together at its end. A failure or Ctrl-C leaves the old files, or none. */
export async function allOrNone(work: (drafts: Map<string, string>) => Promise<void>): Promise<void> {
  if (drafts) return work(drafts);
  const own = new Map<string, string>();
  const discard = (): void => {
    for (const draft of own.keys()) if (existsSync(draft)) rmSync(draft);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  drafts = own;
  try {
    await work(own);
    // Without a pause, so that no signal is handled halfway.
    for (const [draft, target] of own) renameSync(draft, target);
  } catch (error) {
    discard();
    throw error;
  } finally {
    drafts = undefined;
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Writes beside the file and renames, so that it is never left half written. */
export async function saveFile(path: string, content: Content): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return writeFile(path, content);
  const target = existing ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.part`;
  await allOrNone(async (pending) => {
    pending.set(draft, target);
    if (Array.isArray(content) && content.length === 1) {
      // For hundreds of small files, the trips to another thread cost more than the writing. The pause hears Ctrl-C.
      writeFileSync(draft, content[0]);
      await new Promise(setImmediate);
    } else await writeFile(draft, content);
    if (existing) await chmod(draft, existing.mode);
  });
}

/** Sends a result to `--output`, or else to stdout. */
export async function deliver(output: string | undefined, content: Content): Promise<void> {
  if (isStdout(output)) {
    for await (const piece of content) await write(piece);
    return;
  }
  if (isInput(output)) throw new UsageError(`${output} is the input, and would be lost. Choose another --output.`);
  await saveFile(output, content).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new UsageError(`cannot write ${output}: ${explainSystemError(error)}.`) : error;
  });
}

/** As `deliver`, for plain text, which goes to no file whose name promises a format. */
export function deliverLines(output: string | undefined, lines: Iterable<string>): Promise<void> {
  extensionOf(output, []);
  return deliver(output, joinLines(lines));
}

export type Write = (piece: string) => Promise<unknown>;

/** As `deliver`, for work that writes its result as it goes. */
export async function deliverWritten(output: string | undefined, work: (write: Write) => Promise<void>): Promise<void> {
  if (isStdout(output)) return work(write);
  const pieces = new PassThrough();
  // The failure reaches `deliver` as well, unless that has refused the output before it began to read.
  pieces.on("error", () => {});
  work(async (piece) => pieces.write(piece) || once(pieces, "drain")).then(
    () => pieces.end(),
    (error: Error) => pieces.destroy(error),
  );
  await deliver(output, pieces).finally(() => pieces.destroy(new Error("the output is closed.")));
}
