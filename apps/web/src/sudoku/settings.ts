import { type GenerateOptions, LEVELS, type Level, SIZES } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { flag, setting } from "../shared/storage/setting.js";

export const size = setting("sudoku.size", v.picklist(SIZES), 9);
export const level = setting<Level>("sudoku.level", v.picklist(LEVELS), "easy");
export const showsLegalMoves = flag("sudoku.legal-moves", false);
export const showsConstrained = flag("sudoku.constrained", false);
export const fillsNotes = flag("sudoku.fill-notes", false);
export const tidiesNotes = flag("sudoku.tidy-notes", true);

export const forPlay = { size, level };
export const forPrint: typeof forPlay = {
  size: setting("sudoku.print.size", v.picklist(SIZES), 9),
  level: setting<Level>("sudoku.print.level", v.picklist(LEVELS), "easy"),
};

/** Every 4x4 is easy. */
export const levels = (of = forPlay): readonly Level[] => (of.size.value === 4 ? ["easy"] : LEVELS);
export const generateOptions = (of = forPlay): GenerateOptions & { level: Level } => ({
  size: of.size.value,
  level: of.size.value === 4 ? "easy" : of.level.value,
  symmetry: of.size.value < 9 ? "none" : "rotational",
});
