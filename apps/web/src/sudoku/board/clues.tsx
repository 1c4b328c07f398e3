// The clues and marks of the shown puzzle's rules, as the package draws them.
import { computed } from "@preact/signals";
import { STYLES } from "@puzzlestack/stack/puzzle";
import type { Board, Shape } from "@puzzlestack/sudoku";
import { cluesAt, drawRules } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Shapes } from "../../shared/ui/shapes.js";
import { draft } from "../editor/draft.js";
import { session } from "../session.js";
import { hasRules } from "./has-rules.js";

/** What the rules add to one square. */
export interface SquareClues {
  /** For a screen reader. */
  readonly names: readonly string[];
  readonly isCaged: boolean;
  readonly hasSum: boolean;
}

interface Clues {
  readonly under: readonly Shape[];
  readonly over: readonly Shape[];
  /** The room that outside clues take, in squares. */
  readonly margin: Readonly<Record<"top" | "right" | "bottom" | "left", number>>;
  readonly squares: readonly SquareClues[];
}

/** The same object from move to move, so that what follows from the rules is worked out once a game. */
export const shownPuzzle = computed((): Board => draft.value?.board ?? session.game.puzzle);

/** The same, less what the fog hides. */
export const seenPuzzle = computed((): Board => draft.value?.board ?? session.game.seen);

/** The squares under fog, by index. */
export const fogged = computed((): ReadonlySet<number> => {
  const { size } = shownPuzzle.value;
  return new Set(draft.value ? [] : session.game.fogged.map(({ row, column }) => row * size + column));
});

/** Less than this is only room for the frame's stroke, which the page draws itself. */
const LEAST_MARGIN = 0.2;

const isUnderGrid = ({ role }: Shape): boolean => STYLES[role]?.isUnderGrid === true;

export const shownClues = computed((): Clues | undefined => {
  const puzzle = shownPuzzle.value;
  if (!hasRules(puzzle)) return undefined;
  const { size, values, variant } = puzzle;
  const { left, top, width, height, shapes } = drawRules(puzzle);
  const room = (length: number): number => (length < LEAST_MARGIN ? 0 : length);
  const cages = variant?.clues.filter(({ kind }) => kind === "cage") ?? [];
  const caged = new Set(cages.flatMap(({ squares }) => squares.map(({ row, column }) => row * size + column)));
  const summed = new Set(
    shapes.flatMap((shape) =>
      shape.kind === "text" && shape.role === "cage-sum" ? Math.floor(shape.y) * size + Math.floor(shape.x) : [],
    ),
  );
  return {
    under: shapes.filter(isUnderGrid),
    over: shapes.filter((shape) => !isUnderGrid(shape)),
    margin: { top: room(-top), right: room(left + width - size), bottom: room(top + height - size), left: room(-left) },
    squares: values.map((_, index) => ({
      names: cluesAt(puzzle, { row: Math.floor(index / size), column: index % size }),
      isCaged: caged.has(index),
      hasSum: summed.has(index),
    })),
  };
});

/** What sizes a board, with room for the clues outside it. */
export function boardStyle(size: number): Record<string, number> {
  const { top = 0, right = 0, bottom = 0, left = 0 } = shownClues.value?.margin ?? {};
  return { "--size": size, "--above": top, "--after": right, "--below": bottom, "--before": left };
}

/** One layer lies beneath the digits and the grid's lines, and one on top. */
export function ClueLayer({ layer }: { layer: "under" | "over" }): JSX.Element | null {
  const [clues, { size }] = [shownClues.value, shownPuzzle.value];
  const id = useId();
  const holes = Array.from(fogged.value, (at) => `M${at % size} ${Math.floor(at / size)}h1v1h-1z`).join("");
  return clues ? (
    <svg class={`clues ${layer}`} viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {holes && (
        <clipPath id={id}>
          <path d={`M-9-9H99V99H-9z${holes}`} clip-rule="evenodd" />
        </clipPath>
      )}
      <g clip-path={holes ? `url(#${id})` : undefined}>
        <Shapes shapes={clues[layer]} />
      </g>
    </svg>
  ) : null;
}
