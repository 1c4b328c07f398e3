import { describe, type Square } from "../../model/maze.js";
import { type Line, textError } from "../source.js";

/** Collects the start and finishes that a text marks with letters. */
export class Marks {
  start: Square | undefined;
  readonly finishes: Square[] = [];

  addStart(square: Square, line: Line, offset: number): void {
    if (this.start)
      throw textError(line, offset, `this is a second start; the first is at ${describe(this.start)}. Keep one.`);
    this.start = square;
  }
}
