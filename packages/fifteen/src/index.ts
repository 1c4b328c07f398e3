export { type Board, LIMITS, type Move, type Size, type Square, slide } from "./board.js";
export { type ErrorCode, FifteenError } from "./error.js";
export { type FormatOptions, format } from "./formats/format.js";
export { Game, type MoveResult } from "./game.js";
export { type GenerateOptions, generate, generateMany } from "./generate.js";
export { type Goal, type GoalChoice, goalBoard, reachableGoals } from "./goals.js";
