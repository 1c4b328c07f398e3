export { type ErrorCode, MazeError } from "./error.js";
export { type FormatOptions, format, formatLines } from "./formats/format.js";
export { parse } from "./formats/parse.js";
export type { ParseOptions } from "./formats/source.js";
export { type Direction, isOpen, LIMITS, type Maze, type Square } from "./maze.js";
export type { Path } from "./path.js";
export { getSolution, type Outcome, solve } from "./solve/solve.js";
