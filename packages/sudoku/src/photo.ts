// The entry that reads pictures. It alone carries the digit model.
export { type ErrorCode, SudokuError } from "./model/error.js";
export type { Square } from "./model/grid.js";
export type { Corners, Pixels, Point } from "./photo/pixels.js";
export { type Reading, type Scan, type ScanOptions, scan } from "./photo/scan.js";
