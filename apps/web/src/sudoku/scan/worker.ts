// Reads pictures, and judges a reading as it is corrected. No other script holds the digit model.
import { solve } from "@puzzlestack/sudoku/classic";
import { type Corners, type Pixels, type Scan, SudokuError, scan } from "@puzzlestack/sudoku/photo";
import { expose } from "comlink";

export type Soundness = "unique" | "multiple" | "none" | "clash";

const api = {
  scan(pixels: Pixels, corners?: Corners): Scan | { status: "refused"; reason: string } {
    try {
      return scan(pixels, { corners });
    } catch (error) {
      if (error instanceof SudokuError) return { status: "refused", reason: error.message };
      throw error;
    }
  },
  soundness(givens: string): Soundness {
    try {
      return solve(givens).status;
    } catch (error) {
      if (error instanceof SudokuError && error.code === "clash") return "clash";
      throw error;
    }
  },
};

export type Api = typeof api;
expose(api);
