import { createReadStream, fstatSync, statSync } from "node:fs";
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

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

/** `looksLikePuzzle` says whether an argument that names no file is the puzzle itself. */
export function openInput(argument: string | undefined, looksLikePuzzle?: RegExp): Input {
  if (argument === undefined && process.stdin.isTTY) {
    throw new UsageError(`no input. Name a file${looksLikePuzzle ? ", give the puzzle itself," : ""} or pipe one in.`);
  }
  if (argument === undefined || argument === "-") return { name: "<stdin>", size: fstatSync(0).size || undefined };
  const size = sizeOf(argument);
  if (size === undefined && looksLikePuzzle?.test(argument)) return { name: "<argument>", text: argument };
  return { name: argument, path: argument, size };
}

async function* bytePieces({ name, path }: Input): AsyncGenerator<Buffer> {
  try {
    yield* path === undefined ? process.stdin : createReadStream(path, { highWaterMark: PIECE_BYTES });
  } catch (error) {
    throw unreadable(name, error);
  }
}

const unreadable = (name: string, error: unknown): Error =>
  new UsageError(`cannot read ${name}: ${explainSystemError(error)}.`);

export async function readBytes(input: Input): Promise<Uint8Array> {
  const tooLarge = new UsageError(`${input.name} is over the limit of ${MOST_BYTES / 1e6} MB.`);
  if ((input.size ?? 0) > MOST_BYTES) throw tooLarge;
  if (input.path !== undefined && input.size) {
    return readFile(input.path).catch((error: unknown) => Promise.reject(unreadable(input.name, error)));
  }
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bytePieces(input)) {
    size += piece.length;
    if (size > MOST_BYTES) throw tooLarge;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);
export const readText = async (input: Input): Promise<string> => input.text ?? decode(await readBytes(input));

/** The text as it arrives, for files that are too large to hold. */
export async function* textPieces(input: Input): AsyncGenerator<string> {
  if (input.text !== undefined) {
    yield input.text;
    return;
  }
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of bytePieces(input)) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
    yield decoder.decode(piece, { stream: true });
  }
}
