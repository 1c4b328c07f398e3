import { type GenerateOptions, LEVELS, type Level, SIZES } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { flag, setting } from "../shared/saves/setting.js";

export const size = setting("sudoku.size", v.picklist(SIZES), 9);
export const level = setting<Level>("sudoku.level", v.picklist(LEVELS), "easy");
export const showsLegalMoves = flag("sudoku.legal-moves", false);
export const showsConstrained = flag("sudoku.constrained", false);
export const fillsNotes = flag("sudoku.fill-notes", false);
export const tidiesNotes = flag("sudoku.tidy-notes", true);

/** Every 4x4 is easy. */
export const levels = (): readonly Level[] => (size.value === 4 ? ["easy"] : LEVELS);
export const order = (): GenerateOptions & { level: Level } => ({
  size: size.value,
  level: size.value === 4 ? "easy" : level.value,
  symmetry: size.value < 9 ? "none" : "rotational",
});
