// English, whose keys and placeholders the other catalogues follow.
import { RULES, STATEMENTS, VARIANT_TITLES } from "@puzzlestack/sudoku";

const OWN = {
  title: "Puzzles",
  contents: "Contents",
  answers: "Answers",
  credit: "Made with Puzzlestack.",
  seed: "Seed: {seed}",
  puzzle: "Puzzle {number}",
  puzzles: "Puzzles {first}–{last}",
  "answer-page": "Answer on page {page}",
  "puzzle-page": "page {page}",
  scan: "Scan for hints",
  "cover.puzzles.one": "puzzle",
  "cover.puzzles.other": "puzzles",
  "cover.large-print": "LARGE PRINT",

  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  "level.expert": "Expert",
  "level.diabolical": "Diabolical",

  maze: "Mazes",
  "maze.easy": "Easy mazes",
  "maze.medium": "Medium mazes",
  "maze.hard": "Hard mazes",
  "maze.expert": "Expert mazes",
  "maze.diabolical": "Diabolical mazes",
  "maze.aim":
    "Find the way without crossing a wall. Start at the arrow that points in, or at the dot. Finish at the arrow that points out, or at the square.",
  "maze.aim-closed": "Find the way from the dot to the square, without crossing a wall.",
  "maze.bridges":
    "Where two passages cross, one runs under the other. Go straight over or under: you cannot turn there.",
  "maze.finishes": "Where there are several finishes, any of them will do.",
  "maze.costs": "A cell's number is the cost of entering it, and one with no number costs 1. Find the cheapest way.",

  fifteen: "Sliding puzzles",
  "fifteen.aim":
    "Slide one tile at a time into the empty square, until the start looks like the goal beside it. Use as few moves as you can.",
  "fifteen.letters": "An answer has a letter for each move, for the way that the tile slides: Up, Down, Left or Right.",
  "fifteen.up": "U",
  "fifteen.down": "D",
  "fifteen.left": "L",
  "fifteen.right": "R",
  "fifteen.start": "Start",
  "fifteen.goal": "Goal",
  "fifteen.moves.one": "{count} move",
  "fifteen.moves.other": "{count} moves",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "At most {moves}: {letters}",

  sudoku: "Sudoku",
  "sudoku.easy": "Easy sudoku",
  "sudoku.medium": "Medium sudoku",
  "sudoku.hard": "Hard sudoku",
  "sudoku.expert": "Expert sudoku",
  "sudoku.diabolical": "Diabolical sudoku",
  "sudoku.aim": "Put {digits} once in each row, column and box.",
  "sudoku.aim-no-boxes": "Put {digits} once in each row and column.",
  "sudoku.digits": "the digits 1 to {last}",
  "sudoku.digits-and-a": "1 to 9 and A",
  "sudoku.digits-and-letters": "1 to 9 and A to {last}",
  "sudoku.digits-mixed": "every digit",
  "sudoku.some-rules": "These rules hold only where a puzzle shows or states them.",
  "sudoku.variant": "{heading}",
  "sudoku.rule": "{statement}",
  "title.fog": "Fog",
};

/** The keys of the sudoku's rules follow from its table, so a test checks them where the types cannot. */
export type Catalogue = Readonly<typeof OWN & Record<`${"rule" | "title"}.${string}`, string>>;

/** A book is black and white, and each mark has a shape of its own, so the screen's colours are left out. */
const uncoloured = (statement: string): string =>
  statement.replace(/\b(?:red|pink|orange|olive|green|teal|blue|purple|lilac) /g, "");

export const en: Catalogue = {
  ...OWN,
  ...Object.fromEntries([
    ...Object.entries(VARIANT_TITLES).map(([name, title]) => [`title.${name}`, title]),
    ...[...RULES.grid, ...RULES.clues].map(({ name, title }) => [`title.${name}`, title]),
    ...Object.entries(STATEMENTS).map(([key, statement]) => [`rule.${key}`, uncoloured(statement)]),
  ]),
};
