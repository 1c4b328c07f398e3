import { isBinaryText, type Place } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import type { Layout, Maze, Square } from "../model/maze.js";

/** A line of the text, with its number from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Choices for reading a maze. */
export interface ParseOptions {
  /** Read each pair in a native file's header as column, row. A maze that is not square shows this by itself. */
  readonly columnsFirst?: boolean;
  /** The characters that are walls in a grid of blocks. Any other is floor, or a mark such as S or F. */
  readonly wall?: string;
  /** Replaces the start that the file gives. */
  readonly start?: Square;
  /** Replace the finishes that the file gives. */
  readonly finishes?: readonly Square[];
  /** Called with a sentence for each thing that the reader assumed or mended. */
  readonly onNote?: (note: string) => void;
  /** Called for a square native file, which cannot show its header's order, with the maze as the other order reads it. */
  readonly onOtherOrder?: (maze: Maze) => void;
  /** Called for a drawing with a way marked `*` in it, which is no part of the maze, with the lines that `check` takes. */
  readonly onAnswer?: (answer: string) => void;
}

/** What a format's reader found: walls, any marks, and the squares at gaps in the border. */
export interface Reading {
  readonly layout: Layout;
  readonly start?: Square;
  readonly finishes: readonly Square[];
  readonly openings: readonly Square[];
  /** The ends that the format's own program takes, where its files mark none. */
  readonly custom?: { readonly name: string; readonly start: Square; readonly finishes: readonly Square[] };
}

/** A reading of a text, with what it leaves to be accounted for. */
export interface TextReading extends Reading {
  /** The lines that are no part of the maze itself. */
  readonly rest: readonly Line[];
  /** The symbols that were read as walls, in a grid of them. */
  readonly walls?: readonly string[];
  /** Whether it is a table of numbers, in which a square is a cell and nothing else. */
  readonly isTable?: boolean;
  /** What to throw if the ends stay unknown, since a symbol may mark one. */
  readonly unknownMark?: MazeError;
}

export function splitLines(text: string): Line[] {
  if (isBinaryText(text))
    throw new MazeError("bad-text", "this is a binary file, and not a maze's text or a picture that can be read.");
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  return lines.map((line, index) => ({ number: index + 1, text: line }));
}

/** Without the lines that begin with `//`, or lie wholly in a program's block comment. A slash may be a wall instead. */
export function withoutRemarks(lines: readonly Line[], { wall }: ParseOptions): readonly Line[] {
  if (wall?.includes("/")) return lines;
  const remarks = new Set<Line>();
  let opening = -1;
  for (const [at, line] of lines.entries()) {
    if (/^\s*"?\/\//.test(line.text)) remarks.add(line);
    if (opening < 0 && /^\s*\/\*/.test(line.text)) opening = at;
    const close = opening < 0 ? -1 : line.text.indexOf("*/");
    if (close < 0) continue;
    for (const inside of lines.slice(opening, line.text.slice(close + 2).trim() ? at : at + 1)) remarks.add(inside);
    opening = -1;
  }
  const kept = lines.filter((line) => !remarks.has(line));
  return kept.length > 0 ? kept : [{ number: 1, text: "" }];
}

export const hasText = ({ text }: Line): boolean => /\S/.test(text);
export const isComment = ({ text }: Line): boolean => /^[\s"]*(#|\/\/|\/\*|% )/.test(text);
/** The line that opens or closes code in Markdown. */
export const isFence = ({ text }: Line): boolean => /^\s*```/.test(text);
export const placeIn = (line: Line, offset = 0): Place => ({ line: line.number, column: offset + 1 });
export const textError = (line: Line, offset: number, message: string): MazeError =>
  new MazeError("bad-text", message, placeIn(line, offset));
export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
