import type { ProgressOptions as OptionsOf } from "@puzzlestack/stack/puzzle";

/** How far long work has come. */
export type Progress =
  /** Pattern tables are being built; `done` runs up to `total`. */
  | { readonly stage: "tables"; readonly done: number; readonly total: number }
  /** No solution is shorter than `lowerBound`, and `nodes` positions have been generated. */
  | { readonly stage: "search"; readonly lowerBound: number; readonly nodes: number };

/** Lets a caller follow long work and end it. Once stopped, a search gives the best that it has, and building tables throws "stopped". */
export type ProgressOptions = OptionsOf<Progress>;
