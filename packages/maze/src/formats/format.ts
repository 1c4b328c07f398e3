import { drawLines, ROOMY } from "../draw/text.js";
import type { Maze, Square } from "../maze.js";
import { writeNative } from "./native.js";

/** Choices for writing a maze. */
export interface FormatOptions {
  /** The format; "native" unless given. */
  readonly to?: "native" | "drawing";
  /** Squares to mark with `*`, in a drawing. */
  readonly path?: Iterable<Square>;
}

/** The lines of {@link format}, one at a time and without their ends. */
export function formatLines(maze: Maze, { to = "native", path }: FormatOptions = {}): Iterable<string> {
  return to === "native" ? writeNative(maze) : drawLines(maze, ROOMY, path);
}

/** Writes a maze as text that `parse` reads back. */
export function format(maze: Maze, options: FormatOptions = {}): string {
  return `${[...formatLines(maze, options)].join("\n")}\n`;
}
