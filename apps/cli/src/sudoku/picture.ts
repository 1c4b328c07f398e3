// A board as text for people, with its title, rules and clues.
import { Board, format, type Square, statements, symbolOf } from "@puzzlestack/sudoku";
import { colours } from "../shared/colour.js";
import { cagesOf } from "./cages.js";
import { frame } from "./frame.js";

/** Without control characters, which a terminal would obey. */
const inert = (words: string): string => words.replace(/\p{Cc}/gu, " ");

export function titleOf({ variant }: Board): string | undefined {
  const parts = [variant?.title, variant?.author && `by ${variant.author}`];
  return inert(parts.filter(Boolean).join(", ")) || undefined;
}

/** What stands on each side of a square's digit: the stroke of a diagonal through it, or a space. */
export function sidesOf({ size, variant }: Board, { row, column }: Square): string[] {
  const has = (way: string): boolean =>
    variant?.rules.some((rule) => ["diagonals", `${way}-diagonal`].includes(rule)) === true;
  const strokes = [
    ...(row === column && has("falling") ? "╲" : ""),
    ...(row + column === size - 1 && has("rising") ? "╱" : ""),
  ];
  return [strokes.at(0), strokes.at(-1)].map((stroke) => (stroke ? colours.dim(stroke) : " "));
}

/** The rules, the setter's words for them, and then the clues that the frame does not show, as they are written in a puzzle. In fog, those of `seen`. */
export function rulesOf(board: Board, seen = board): string[] {
  if (!board.variant) return [];
  const { drawn } = cagesOf(seen);
  const { regions, rules, text } = board.variant;
  const clues = (seen.variant?.clues ?? []).filter((clue) => !drawn.includes(clue));
  const fields = format(new Board(board.values, undefined, undefined, { regions, rules, clues })).split("; ");
  const listed = fields.slice(fields.length - clues.length).map((field) => `  ${field}`);
  return [
    ...statements(board),
    ...(text ? [`The setter's rules: ${inert(text)}`] : []),
    ...(listed.length > 0 ? ["Clues that are not drawn:", ...listed] : []),
  ];
}

/** A classic grid is plain text that reads back. */
export function gridOf(board: Board): string {
  if (statements(board).length === 0) return format(board.values, { to: "grid" });
  return frame(board, (square) => sidesOf(board, square).join(symbolOf(board.at(square)))).join("\n");
}

export const pictureOf = (board: Board): string =>
  [titleOf(board) ?? [], gridOf(board), rulesOf(board)].flat().join("\n");
