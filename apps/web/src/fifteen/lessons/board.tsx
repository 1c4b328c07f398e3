// A board that a learner moves. It belongs to no game, so nothing is timed or saved.
import { type Board, type Square, slide, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { stepWithin } from "../../shared/ui/events.js";
import { sayPlace } from "../../shared/ui/words.js";
import { useSliding } from "../sliding.js";

/** A tile that slides one way lies the other way from the blank. */
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;

interface LessonBoardProps {
  readonly board: Board;
  readonly onSlide: (after: Board) => void;
  /** Takes a tap on a tile, in place of sliding it. */
  readonly onPick?: (tile: number) => void;
  readonly finished?: readonly number[];
  /** The tiles that the words are about. */
  readonly inHand?: readonly number[];
  /** The tile to slide next. */
  readonly hinted?: number;
  /** The square to which a tile is on its way. */
  readonly target?: { readonly tile: number; readonly to: number };
}

export function LessonBoard({
  board,
  onSlide,
  onPick,
  finished,
  inHand,
  hinted,
  target,
}: LessonBoardProps): JSX.Element {
  const { rows, columns } = board;
  const [blank, ...squares] = tileSquares(board);
  const slideFrom = ({ row, column }: Square): void => {
    const [down, across] = [row - blank.row, column - blank.column];
    if (onPick || (down === 0) === (across === 0)) return;
    const move = down > 0 ? "U" : down < 0 ? "D" : across > 0 ? "L" : "R";
    onSlide(slide(board, move.repeat(Math.abs(down + across))));
  };
  const { handlers, isTap } = useSliding((direction) =>
    slideFrom(stepWithin(blank, OPPOSITE[direction], rows, columns)),
  );
  return (
    <fieldset
      class="tray"
      aria-label={`Board. The blank is at ${sayPlace(blank)}.`}
      style={{ "--rows": rows, "--columns": columns }}
      {...handlers}
    >
      {squares.map((at, index) => {
        const tile = index + 1;
        return (
          <button
            type="button"
            key={tile}
            class="tile"
            style={{ "--row": at.row, "--column": at.column }}
            data-home={finished?.includes(tile)}
            data-in-hand={inHand?.includes(tile)}
            data-hinted={hinted === tile}
            aria-description={sayPlace(at)}
            tabIndex={onPick || at.row === blank.row || at.column === blank.column ? 0 : -1}
            onClick={(event) => isTap(event) && (onPick ? onPick(tile) : slideFrom(at))}
          >
            {tile}
          </button>
        );
      })}
      {target && (
        <i
          class="target"
          aria-hidden="true"
          style={{ "--row": Math.floor(target.to / columns), "--column": target.to % columns }}
        >
          <b>{target.tile} here</b>
        </i>
      )}
    </fieldset>
  );
}
