// Many chosen squares. The plain board's one selected square is the cursor among them.
import { batch, computed, signal } from "@preact/signals";
import type { Square } from "@puzzlestack/sudoku";
import { select, selected } from "../play/input.js";
import { session } from "../session.js";

const group = session.until<{ cursor: Square; squares: readonly Square[] }>("game");

/** Whether a tap adds to the selection, as a click with Ctrl does. */
export const isAdding = signal(false);

export const isSame = (one: Square, other: Square): boolean => one.row === other.row && one.column === other.column;

/** Whatever else moves the cursor, such as Tab or the plain board, chooses that square alone. */
export const selection = computed((): readonly Square[] => {
  if (!selected.value) return [];
  return group.value && isSame(group.value.cursor, selected.value) ? group.value.squares : [selected.value];
});

export const isChosen = (square: Square): boolean => selection.value.some((each) => isSame(each, square));

export function choose(squares: readonly Square[], cursor = selected.value ?? { row: 0, column: 0 }): void {
  batch(() => {
    group.value = { cursor, squares };
    select(cursor);
  });
}

/** Moves the cursor to a square, and takes that into the selection or out of it. */
export function setChosen(square: Square, isIn: boolean): void {
  const others = selection.value.filter((each) => !isSame(each, square));
  choose(isIn ? [...others, square] : others, square);
}
