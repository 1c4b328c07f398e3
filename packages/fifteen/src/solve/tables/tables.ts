/*
 * A set of tables is one run of bytes, so that it can be stored, or shared between threads. As 32-bit words:
 *
 *   checksum of the rest | FORMAT | rows | columns | tier + 256 * blankHome | the distance bits | the automaton
 */

import { checkIn } from "@puzzlestack/stack/puzzle";
import { LIMITS } from "../../model/board.js";
import { FifteenError } from "../../model/error.js";
import type { GoalInput } from "../../model/goals.js";
import type { ProgressOptions } from "../../model/progress.js";
import { buildAutomaton } from "./automaton.js";
import { fillDistances } from "./fill.js";
import { type FramedSize, type Partition, partitionTiles, type Tier, wordsOf } from "./partition.js";

/** Changes whenever the same header would mean other contents. */
const FORMAT = 0x50_5a_54_03;
const FIRST_FORMAT = 0x50_5a_54_01;
const HEADER_WORDS = 5;
const TIERS: readonly Tier[] = ["starter", "small", "standard", "large"];
const AUTOMATON_DEPTHS: Readonly<Record<Tier, number>> = { starter: 6, small: 12, standard: 12, large: 14 };

export interface Tables {
  /** The same for tables with the same contents. */
  readonly kind: string;
  readonly partition: Partition;
  readonly words: Int32Array;
  readonly automaton: Int32Array;
}

/** Which tables are meant. */
export interface TableOptions extends ProgressOptions {
  /** Tables serve all goals with the same `tablesName`. */
  readonly goal?: GoalInput;
  /** Groups of up to 8 tiles, not 7: far slower to build, and faster on the hardest boards. */
  readonly large?: boolean;
  /** Groups of up to 6 tiles: a tenth of the size and quick to build, for a few ordinary boards. `large` comes first. */
  readonly small?: boolean;
}

const opened = new WeakMap<Uint8Array, Tables>();
const kept = new Map<string, Uint8Array>();
const keyOf = ({ rows, columns, blankHome = 0 }: FramedSize, tier: Tier): string =>
  `${rows} ${columns} ${blankHome} ${tier}`;

const kindOf = (all: Int32Array): string => all.subarray(0, HEADER_WORDS).join();

/** Each step can be undone, so a change to any one word changes the result. */
function checksum(words: Int32Array): number {
  let sum = 0;
  for (let index = 1; index < words.length; index++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[index], 0x9e3779b1);
  return sum;
}

function compute(size: FramedSize, tier: Tier, options: ProgressOptions): Uint8Array {
  const partition = partitionTiles(size, tier);
  const automaton = buildAutomaton(size, AUTOMATON_DEPTHS[tier]);
  const all = new Int32Array(HEADER_WORDS + partition.words + automaton.length);
  const words = all.subarray(HEADER_WORDS, HEADER_WORDS + partition.words);
  for (const pattern of partition.patterns) {
    fillDistances(partition, pattern, words, (share) =>
      checkIn(options, FifteenError, {
        stage: "tables",
        done: pattern.firstWord + Math.floor(share * wordsOf(pattern)),
        total: partition.words,
      }),
    );
  }
  all.set([0, FORMAT, size.rows, size.columns, TIERS.indexOf(tier) + 256 * partition.blankHome]);
  all.set(automaton, HEADER_WORDS + partition.words);
  all[0] = checksum(all);
  const bytes = new Uint8Array(all.buffer);
  opened.set(bytes, { kind: kindOf(all), partition, words, automaton });
  return bytes;
}

export function buildTables(size: FramedSize, options: TableOptions = {}): Uint8Array {
  if (size.rows * size.columns > LIMITS.optimalSquares) {
    throw new FifteenError("too-large", `tables are for boards of up to ${LIMITS.optimalSquares} squares.`);
  }
  return compute(size, options.large ? "large" : options.small ? "small" : "standard", options);
}

/** The best tables for hard boards that `ownTables` has built already, if any. */
export const keptTables = (size: FramedSize): Uint8Array | undefined =>
  kept.get(keyOf(size, "standard")) ?? kept.get(keyOf(size, "small"));

/** A program may hold such bytes from an earlier version. They are not read, and are no error. */
export function isOlderFormat(bytes: Uint8Array): boolean {
  const format = bytes.length < 8 ? 0 : new DataView(bytes.buffer, bytes.byteOffset).getInt32(4, true);
  return format >= FIRST_FORMAT && format < FORMAT;
}

/** Tables that stay in memory once they are built. */
export function ownTables(size: FramedSize, tier: Tier, options: ProgressOptions = {}): Tables {
  const key = keyOf(size, tier);
  const bytes = kept.get(key) ?? compute(size, tier, options);
  kept.set(key, bytes);
  return opened.get(bytes) as Tables;
}

export function openTables(bytes: Uint8Array, { rows, columns, blankHome = 0 }: FramedSize): Tables | undefined {
  if (!opened.has(bytes)) {
    if (bytes.length % 4 !== 0) return undefined;
    const { buffer, byteOffset } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    const all = new Int32Array(buffer, byteOffset, bytes.length / 4);
    if (all[1] !== FORMAT || all[0] !== checksum(all)) return undefined;
    const partition = partitionTiles({ rows: all[2], columns: all[3], blankHome: all[4] >> 8 }, TIERS[all[4] & 255]);
    const end = HEADER_WORDS + partition.words;
    opened.set(bytes, {
      kind: kindOf(all),
      partition,
      words: all.subarray(HEADER_WORDS, end),
      automaton: all.subarray(end),
    });
  }
  const tables = opened.get(bytes) as Tables;
  const { partition } = tables;
  return partition.size.rows === rows && partition.size.columns === columns && partition.blankHome === blankHome
    ? tables
    : undefined;
}
