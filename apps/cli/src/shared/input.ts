import { type BigIntStats, closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { explainSystemError, UsageError } from "./report.js";

/** Where a command's puzzles come from: a file, standard input, or the argument itself. */
export interface Input {
  /** Its name in messages. */
  readonly name: string;
  readonly path?: string;
  readonly text?: string;
  /** Its size in bytes, where that is known beforehand. */
  readonly size?: number;
}

/** A JavaScript string ends a little above this. */
const MOST_BYTES = 500_000_000;
const PIECE_BYTES = 1 << 16;

/** The files that this run reads, by identity, since links give one file many names. */
const opened = new Set<string>();
const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Notes a file as an input, and gives its size. */
function register(stats: BigIntStats | undefined): number | undefined {
  if (stats?.isFile()) opened.add(identityOf(stats));
  return stats && Number(stats.size);
}

/** Whether this run has opened the file as an input. */
export function isInput(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && opened.has(identityOf(stats));
}

/** Every file that a command reads is opened here or by `openInput`, so that no output can replace it. */
export const openFile = (path: string): Input => ({ name: path, path, size: register(statOf(path)) });

/** `looksLikePuzzle` says whether an argument that names no file is the puzzle itself. */
export function openInput(argument: string | undefined, looksLikePuzzle?: RegExp): Input {
  if (argument === undefined && process.stdin.isTTY) {
    throw new UsageError(`no input. Name a file${looksLikePuzzle ? ", give the puzzle itself," : ""} or pipe one in.`);
  }
  if (argument === undefined || argument === "-")
    return { name: "<stdin>", size: register(fstatSync(0, { bigint: true })) || undefined };
  const file = openFile(argument);
  return file.size === undefined && looksLikePuzzle?.test(argument) ? { name: "<argument>", text: argument } : file;
}

async function* arriving({ name, path }: Input): AsyncGenerator<Buffer> {
  try {
    yield* path === undefined ? process.stdin : createReadStream(path, { highWaterMark: PIECE_BYTES });
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** What `peek` has taken from a pipe, which cannot be read twice. */
const peeked = new WeakMap<Input, { readonly head: Buffer[]; readonly rest: AsyncGenerator<Buffer> }>();

async function* bytePieces(input: Input): AsyncGenerator<Buffer> {
  const { head, rest } = peeked.get(input) ?? { head: [], rest: arriving(input) };
  peeked.delete(input);
  yield* head;
  yield* rest;
}

function firstBytes({ name }: Input, path: string, length: number): Buffer {
  try {
    const [file, bytes] = [openSync(path, "r"), Buffer.allocUnsafe(length)];
    try {
      return bytes.subarray(0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** Ever longer beginnings of an input, which can still be read from its start afterwards. */
export async function* peek(input: Input): AsyncGenerator<{ head: string; isWhole: boolean }> {
  const { text, path, size } = input;
  if (text !== undefined) return yield { head: text, isWhole: true };
  if (path !== undefined && size && statSync(path).isFile()) {
    for (let length = PIECE_BYTES; length < size; length *= 2)
      yield { head: decode(firstBytes(input, path, length)), isWhole: false };
    return yield { head: decode(firstBytes(input, path, size)), isWhole: true };
  }
  const [head, rest]: [Buffer[], AsyncGenerator<Buffer>] = [[], arriving(input)];
  peeked.set(input, { head, rest });
  let [length, shown] = [0, 0];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    head.push(next.value);
    length += next.value.length;
    if (shown > PIECE_BYTES && length < 2 * shown) continue;
    shown = length;
    yield { head: decode(Buffer.concat(head)), isWhole: false };
  }
  yield { head: decode(Buffer.concat(head)), isWhole: true };
}

const unreadable = (name: string, error: unknown): Error =>
  new UsageError(`cannot read ${name}: ${explainSystemError(error)}.`);

function checkSize({ name }: Input, size = 0): void {
  if (size > MOST_BYTES) throw new UsageError(`${name} is over the limit of ${MOST_BYTES / 1e6} MB.`);
}

async function gather(input: Input, rest: AsyncIterable<Buffer>, pieces: Buffer[] = []): Promise<Uint8Array> {
  checkSize(input, input.size);
  let size = pieces.reduce((sum, { length }) => sum + length, 0);
  for await (const piece of rest) {
    size += piece.length;
    checkSize(input, size);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export async function readBytes(input: Input): Promise<Uint8Array> {
  if (input.path === undefined || !input.size) return gather(input, bytePieces(input));
  checkSize(input, input.size);
  return readFile(input.path).catch((error: unknown) => Promise.reject(unreadable(input.name, error)));
}

export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);
export const readText = async (input: Input): Promise<string> => input.text ?? decode(await readBytes(input));

/** Turns a whole file that is not text into text. */
export interface Transcriber {
  takes(firstBytes: Uint8Array): boolean;
  transcribe(bytes: Uint8Array): Promise<string>;
}

interface TextOptions {
  readonly transcriber?: Transcriber;
  /** Refuses letters that are not Unicode, for a text that is handed on and would lose them. */
  readonly isExact?: boolean;
}

/** The text as it arrives, for files that are too large to hold. */
export async function* textPieces(input: Input, { transcriber, isExact }: TextOptions): AsyncGenerator<string> {
  if (input.text !== undefined) {
    yield input.text;
    return;
  }
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const pieces = bytePieces(input);
  for await (const piece of pieces) {
    if (!decoder && transcriber?.takes(piece)) {
      yield await transcriber.transcribe(await gather(input, pieces, [piece]));
      return;
    }
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8", { fatal: isExact });
    try {
      yield decoder.decode(piece, { stream: true });
    } catch {
      throw new UsageError(`${input.name} has letters that are not UTF-8. In a spreadsheet, save it as "CSV UTF-8".`);
    }
  }
}
