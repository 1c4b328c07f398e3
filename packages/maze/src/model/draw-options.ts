import type { Square } from "./maze.js";

/** What a picture shows besides the maze. */
export interface DrawOptions {
  /** A walk to draw, such as the solution. */
  readonly path?: Iterable<Square>;
  /** Colour each square by its distance from the start. */
  readonly distances?: boolean;
  /** Colour a weighted map's squares by these costs, row by row, in place of `distances`. The cheapest stay white. */
  readonly costs?: ArrayLike<number>;
  /** Open the border at the start and finish, with an arrow at each. An end that is not on the border keeps its mark. */
  readonly gaps?: boolean;
  /** True unless given. False leaves solid squares white, like the outside of a shape. */
  readonly blocks?: boolean;
}
