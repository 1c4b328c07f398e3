// The bits of a cell. A bundler inlines the constants of a file only if it has no imports.

export const UP = 1;
export const DOWN = 2;
export const RIGHT = 4;
export const LEFT = 8;
export const WAYS = 15;
export const SOLID = 16;
/** A grid's cell has up to eight sides, so this bit marks a place that is not part of the maze. */
export const OUTSIDE = 256;
