// Finds the mazes of a text. Empty lines part them, as `maze generate --count` prints them, but may also stand within one.
import * as maze from "@puzzlestack/maze";
import { BookError } from "../error.js";
import { LIMITS } from "../plan/limits.js";
import type { Found } from "./kind.js";
import { found } from "./kind.js";

/** Lines between empty ones, counted from 0. */
interface Paragraph {
  readonly from: number;
  to: number;
}

/** So many lines that are no maze by themselves head the next paragraph, as a title or a size and ends. */
const LONGEST_HEADING = 3;
const MOST_GAPS = 2;
const NO_END = /^No .* is marked/;

function paragraphsOf(lines: readonly string[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  lines.forEach((line, at) => {
    // A spreadsheet's empty row keeps its separators.
    if (!/[^\s,;]/.test(line)) return;
    const last = paragraphs.at(-1);
    if (last?.to === at) last.to++;
    else paragraphs.push({ from: at, to: at + 1 });
  });
  return paragraphs;
}

/** A piece of a larger maze lacks an end of its own, and is open above or below. */
function isWhole(read: maze.Maze, notes: readonly string[]): boolean {
  if (!notes.some((note) => NO_END.test(note)) || read.grid || !maze.isMadeOfBlocks(read)) return true;
  const walls = maze.wallsOf(read);
  const columns = Array.from({ length: read.columns }, (_, column) => column);
  return [0, read.rows - 1].every((row) => columns.filter((column) => !walls.isSolid(row, column)).length <= MOST_GAPS);
}

export function readMazes(text: string, options: maze.ParseOptions): Found<maze.Maze>[] {
  const lines = text.split(/\r\n|\r|\n/);
  const read = ({ from, to }: Paragraph, onNote?: (note: string) => void): Found<maze.Maze> => {
    const part = found(1, () => maze.parse(lines.slice(from, to).join("\n"), { ...options, onNote }));
    return { ...part, line: from + (part.line ?? 1) };
  };
  const paragraphs = paragraphsOf(lines).slice(0, (LONGEST_HEADING + 1) * (LIMITS.puzzles + 1));
  const all = { from: 0, to: lines.length };
  if (paragraphs.length < 2) return [read(all, options.onNote)];

  const alone = paragraphs.map((paragraph) => {
    const notes: string[] = [];
    const part = read(paragraph, (note) => notes.push(note));
    // One row is a line of a maze that has an empty line after each.
    if (!("puzzle" in part) || part.puzzle.rows === 1) return undefined;
    return isWhole(part.puzzle, notes) ? "whole" : "piece";
  });
  const count = alone.filter(Boolean).length;
  if (count === 0 || (count === 1 && "puzzle" in read(all))) return [read(all, options.onNote)];
  if (alone.includes("piece")) {
    const fault = "this empty line may part two mazes, or stand within one. Remove it, or mark each maze's S and F.";
    const above = Math.min(alone.indexOf("piece"), paragraphs.length - 2);
    return [{ line: paragraphs[above].to + 1, error: new BookError("bad-plan", fault) }];
  }

  let heading: number | undefined;
  return paragraphs.flatMap(({ from, to }, at) => {
    const start = heading ?? from;
    heading = !alone[at] && to - from <= LONGEST_HEADING && at < paragraphs.length - 1 ? start : undefined;
    if (heading === undefined) return read({ from: start, to }, options.onNote);
    options.onNote?.(`Taking line ${from + 1} as the heading of the next maze.`);
    return [];
  });
}
