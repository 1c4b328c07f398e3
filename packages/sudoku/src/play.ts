// The light entry for playing: the main entry's functions for a `Board`, with no reader or writer but of our own line.
export { BoardGame as Game, surveyBoard as survey } from "./api/board-game.js";
export { cageCombinations, cluesAt, statements } from "./api/board-rules.js";
export { drawMarks as drawRules } from "./draw/marks.js";
export { lineOf as format, readOwnLine as parse } from "./formats/native.js";
export { SudokuError } from "./model/error.js";
