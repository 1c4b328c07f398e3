import type { Square } from "./maze.js";

/** What a picture shows besides the maze. */
export interface DrawOptions {
  /** A walk to draw, such as the solution. */
  readonly path?: Iterable<Square>;
  /** Colour each square by its distance from the start. */
  readonly distances?: boolean;
}
