/** A picture as `ImageData` has it: red, green, blue and alpha for each pixel, row by row from the top left. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** A place in a picture, in pixels from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The outer corners of a grid, clockwise. */
export type Corners = readonly [Point, Point, Point, Point];
