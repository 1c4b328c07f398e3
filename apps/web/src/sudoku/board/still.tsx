// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: it is only looked at
import { type Square, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Rulers } from "../../shared/ui/rulers.js";
import { boardStyle, ClueLayer, fogged, seenPuzzle } from "./clues.js";

interface StillBoardProps {
  readonly label: string;
  readonly values: ArrayLike<number>;
  /** The squares that have each style. */
  readonly marked: Readonly<Record<string, readonly Square[]>>;
  readonly current?: Square;
}

/** Digits on the shown puzzle, with its clues and rulers. It takes no moves. */
export function StillBoard({ label, values, marked, current }: StillBoardProps): JSX.Element {
  const puzzle = seenPuzzle.value;
  const lines = Array.from({ length: puzzle.size }, (_, line) => line);
  const indexOf = ({ row, column }: Square): number => row * puzzle.size + column;
  const sets = Object.entries(marked).map(([name, squares]) => [name, new Set(squares.map(indexOf))] as const);
  const cellAt = (square: Square): JSX.Element => {
    const index = indexOf(square);
    const styles = {
      ...puzzle.bordersOf(square),
      given: puzzle.values[index] > 0,
      fog: fogged.value.has(index),
      shaded: puzzle.isShaded(square),
      ...Object.fromEntries(sets.map(([name, set]) => [name, set.has(index)])),
    };
    const marks = Object.entries(styles).flatMap(([name, isOn]) => (isOn ? name : []));
    const isCurrent = current !== undefined && index === indexOf(current);
    return (
      <div role="cell" key={index} class={["square", ...marks].join(" ")} aria-current={isCurrent}>
        {values[index] > 0 && symbolOf(values[index])}
      </div>
    );
  };
  return (
    <div class="watched">
      <div class="sudoku-board" style={boardStyle(puzzle.size)}>
        <div role="table" aria-label={label}>
          {lines.map((row) => (
            <div role="row" key={row}>
              {lines.map((column) => cellAt({ row, column }))}
            </div>
          ))}
        </div>
        <ClueLayer layer="under" />
        <ClueLayer layer="over" />
        <Rulers size={puzzle.size} />
      </div>
    </div>
  );
}
