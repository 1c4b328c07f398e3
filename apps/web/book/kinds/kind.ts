// What a book asks of a kind of puzzle.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Drawing, findUnused, type GenerateTable, PuzzleError, type Seed } from "@puzzlestack/stack/puzzle";
import type { Say } from "../../languages/index.js";
import type { Section } from "../contents.js";
import { refuse } from "../error.js";

/** A file's bytes, or what a plan holds inline. */
export type Source = Uint8Array | string | readonly unknown[];

export interface Job {
  readonly shouldStop?: () => boolean;
  /** A file's bytes. It throws if there are none, or more than `limit`. */
  readonly open: (name: string, limit?: number) => Uint8Array;
  readonly onNote?: (note: string, field?: string) => void;
  readonly allowsRepeats?: boolean;
}

/** One of the user's puzzles, or why it cannot stand in a book. */
export type Found<Puzzle> = { readonly line?: number } & (
  | { readonly puzzle: Puzzle }
  | { readonly error: PuzzleError }
);

/** A puzzle, solved and measured. */
export interface Studied {
  readonly text: string;
  /** What a link holds, if that is not `text`. */
  readonly shared?: string;
  readonly label: string;
  /** Orders the puzzles of one section. */
  readonly difficulty: number;
  readonly puzzle: Drawing;
  answer(): Drawing | string;
}

export interface Kind<Options, Puzzle> {
  /** The title of a section that has none. */
  heading(options: Options, say: Say): string;
  readonly perPage: Section["perPage"];
  /** Throws at once what the generator would refuse. */
  check(options: Options, job: Job): void;
  /** New puzzles, without end. */
  deal(options: Options, seed: Seed, job: Job): Iterator<Puzzle, never>;
  read(source: Source, options: Options, job: Job): Iterable<Found<Puzzle>>;
  /** The same for a puzzle that is turned, mirrored or relabelled. */
  keyOf(puzzle: Puzzle): string;
  /** Any words of the user's that it prints. */
  titleOf?(puzzle: Puzzle): string | undefined;
  /** As it will be printed, without the work of solving it. */
  drawingOf(puzzle: Puzzle, options: Options, say: Say): Drawing;
  /** How to read an answer, if that is not plain to see. */
  answerKey?(say: Say): string;
  /** Its share of the book's limit of cells. */
  cellsOf?(puzzle: Puzzle): number;
  /** A section's rules, and how each of its puzzles is shown under them. */
  present(
    puzzles: readonly Puzzle[],
    options: Options,
    job: Job,
    say: Say,
  ): { rules: string[]; study(puzzle: Puzzle): Studied };
}

/** Starts a generator and stops it at once, by when it has checked its options. */
export function tryStarting(start: (shouldStop: () => boolean) => unknown): void {
  try {
    start(() => true);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === "stopped")) throw error;
  }
}

/** A puzzle, or the refusal that reading it meets. */
export function found<Puzzle>(line: number | undefined, read: () => Puzzle): Found<Puzzle> {
  try {
    return { line, puzzle: read() };
  } catch (error) {
    if (error instanceof PuzzleError && error.code !== "stopped") return { line: error.line ?? line, error };
    throw error;
  }
}

/** Refuses a field that the library would pass over. */
export function checkUsed<Options extends object>(table: GenerateTable<Options>, options: Options): Options {
  const unused = findUnused(table, options);
  return unused ? refuse(unused.reason) : options;
}

export const textOf = (source: Uint8Array | string): string =>
  typeof source === "string" ? source : legacyHookDecode(source);
