import type { Role } from "./roles.js";

interface Part {
  /** What it is, which decides how it looks. */
  readonly role: Role;
  /** A colour as `#rrggbb` in place of the role's own, where the colour carries data. */
  readonly colour?: string;
}

/** Lines and curves, as SVG path data. */
export interface PathShape extends Part {
  readonly kind: "path";
  readonly d: string;
}

/** A circle around `x`, `y`. */
export interface CircleShape extends Part {
  readonly kind: "circle";
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** One line of text, centred on `x`, `y`. */
export interface TextShape extends Part {
  readonly kind: "text";
  readonly x: number;
  readonly y: number;
  /** The font's size. */
  readonly size: number;
  readonly text: string;
}

/** One part of a drawing. */
export type Shape = PathShape | CircleShape | TextShape;

/** A picture as plain data. A square of the puzzle is one unit wide, and `y` grows downwards. */
export interface Drawing {
  /** What it shows, for those who cannot see it. */
  readonly title: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Later ones lie over earlier ones. */
  readonly shapes: readonly Shape[];
}
