import type { PlanDraft, SectionDraft } from "../../book/index.js";

const sudoku = (title: string, level: string, count: number, perPage: 1 | 2 | 4): SectionDraft => ({
  kind: "sudoku",
  title,
  count,
  perPage,
  level,
  symmetry: "rotational",
});

export const PRESETS = {
  Worksheets: {
    title: "Class puzzles",
    form: "sheets",
    paper: "a4",
    sections: [
      { kind: "sudoku", count: 30, perPage: 2, size: 6, level: "easy", symmetry: "rotational" },
      { kind: "maze", count: 15, perPage: 1, level: "easy" },
    ],
  },
  Sudoku: {
    title: "200 Sudokus",
    subtitle: "From easy to expert",
    paper: "6x9",
    sections: [
      sudoku("Easy", "easy", 50, 2),
      sudoku("Medium", "medium", 50, 2),
      sudoku("Hard", "hard", 50, 2),
      sudoku("Expert", "expert", 50, 2),
    ],
  },
  Mazes: {
    title: "A Book of Mazes",
    paper: "8.5x11",
    sections: [
      { kind: "maze", title: "First steps", count: 8, perPage: 2, level: "easy" },
      { kind: "maze", title: "Honeycombs", count: 8, perPage: 1, grid: "hex", level: "medium" },
      { kind: "maze", title: "Hearts", count: 4, perPage: 1, shape: "heart", rows: 30 },
      { kind: "maze", title: "Round and round", count: 8, perPage: 1, grid: "circle", rows: 14 },
      { kind: "maze", title: "Over and under", count: 8, perPage: 1, grid: "weave", level: "hard" },
    ],
  },
  "Large print": {
    title: "Large Print Sudoku",
    paper: "8.5x11",
    largePrint: true,
    sections: [sudoku("Easy", "easy", 30, 1), sudoku("Medium", "medium", 30, 1)],
  },
  Mixed: {
    title: "Rainy Day Puzzles",
    subtitle: "Sudoku, mazes and sliding tiles",
    paper: "6x9",
    sections: [
      { kind: "maze", title: "Round mazes", count: 6, perPage: 1, grid: "circle", rows: 12 },
      sudoku("Sudoku", "easy", 12, 2),
      {
        kind: "sudoku",
        title: "Killers",
        count: 4,
        perPage: 1,
        rules: ["killer"],
        level: "easy",
        symmetry: "rotational",
      },
      { kind: "fifteen", title: "Sliders", count: 4, perPage: 2, size: "3x3", moves: 12 },
    ],
  },
} satisfies Record<string, PlanDraft>;
