// One way of reading a picture, before it is checked, and how it is refused.
import { MazeError } from "../../model/error.js";
import { describe, type Square } from "../../model/maze.js";
import type { Reading } from "../source.js";
import type { Figure } from "./figure.js";
import type { Ink } from "./ink.js";
import type { Marks } from "./marks.js";
import { pixelOf, type Rulings } from "./ruling.js";

/** What was found in a picture, whatever squares it is then cut into. */
export interface Scene {
  readonly ink: Ink;
  readonly figure: Figure;
  readonly marks: Marks;
}

export interface PictureReading extends Reading, Rulings {
  /** Squares of whole pixels, squares fitted at any scale, or small blocks that fill an outline of any shape. */
  readonly kind: "exact" | "fitted" | "pixels";
  readonly notes: readonly string[];
  /** Absent if no pixel is left open to doubt, as in our own PNG. */
  readonly scene?: Scene;
  /** Lines are ruled between all squares, so only a square's colour makes it a wall. */
  readonly isRuled?: boolean;
  /** Why its walls cannot be trusted. */
  readonly doubt?: MazeError;
  /** No other way of reading can settle that doubt. */
  readonly isLast?: boolean;
  /** Squares that hold ink which is no wall, such as a letter. */
  readonly inked?: readonly Square[];
  /** By pixels: a 1 for each block inside the outline, and how many blocks of floor there are, closed hollows too. */
  readonly outline?: { readonly inside: Uint8Array; readonly floorArea: number; readonly isRound: boolean };
}

const SHARPER = "Use a larger or sharper picture, cropped to the maze.";

export const placeOf = (rulings: Rulings, square: Square): string => `pixel ${describe(pixelOf(rulings, square))}`;

export const badPicture = (cause: string, advice = SHARPER): MazeError =>
  new MazeError("bad-picture", `${cause} ${advice}`);

/** The advice is a sentence of its own, and the last, since the page words it otherwise. */
export function unclearEnds({ kind, layout }: PictureReading, cause: string): MazeError {
  const counting =
    kind === "pixels"
      ? "in the picture's pixels, with --pixels"
      : `counting its ${layout.rows} rows and ${layout.columns} columns of squares from 0`;
  return new MazeError("unclear-ends", `${cause} Give --start and --finish as ROW,COLUMN, ${counting}.`);
}
