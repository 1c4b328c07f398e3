import { once } from "node:events";
import { fstatSync, rmSync, type Stats } from "node:fs";
import { chmod, realpath, rename, stat, writeFile } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { extensionOf, isStdout } from "./destination.js";
import type { Input } from "./input.js";
import { joinLines, write } from "./output.js";
import { explainSystemError, UsageError } from "./report.js";

type Content = Iterable<string | Uint8Array> | AsyncIterable<string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/** Writes beside the file and renames, so that a failure or Ctrl-C leaves the old file, or none, and never half. */
export async function saveFile(path: string, content: Content): Promise<void> {
  const existing = await statOf(path);
  if (existing && !existing.isFile()) return writeFile(path, content);
  const target = existing ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.part`;
  const discard = (): void => rmSync(draft, { force: true });
  const onSignal = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    await writeFile(draft, content);
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } catch (error) {
    if (await statOf(draft)) discard();
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Sends a result to `--output`, or else to stdout. */
export async function deliver(output: string | undefined, content: Content, input?: Input): Promise<void> {
  if (isStdout(output)) {
    for await (const piece of content) await write(piece);
    return;
  }
  const source = input && input.text === undefined ? (input.path ? await statOf(input.path) : fstatSync(0)) : undefined;
  const target = await statOf(output);
  if (source?.isFile() && source.ino === target?.ino && source.dev === target.dev) {
    throw new UsageError(`${output} is the input, and would be lost. Choose another --output.`);
  }
  await saveFile(output, content).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new UsageError(`cannot write ${output}: ${explainSystemError(error)}.`) : error;
  });
}

/** As `deliver`, for plain text, which goes to no file whose name promises a format. */
export function deliverLines(output: string | undefined, lines: Iterable<string>, input?: Input): Promise<void> {
  extensionOf(output, []);
  return deliver(output, joinLines(lines), input);
}

export type Write = (piece: string) => Promise<unknown>;

/** As `deliver`, for work that writes its result as it goes. */
export async function deliverWritten(
  output: string | undefined,
  input: Input,
  work: (write: Write) => Promise<void>,
): Promise<void> {
  if (isStdout(output)) return work(write);
  const pieces = new PassThrough();
  // The failure reaches `deliver` as well, unless that has refused the output before it began to read.
  pieces.on("error", () => {});
  work(async (piece) => pieces.write(piece) || once(pieces, "drain")).then(
    () => pieces.end(),
    (error: Error) => pieces.destroy(error),
  );
  await deliver(output, pieces, input).finally(() => pieces.destroy(new Error("the output is closed.")));
}
