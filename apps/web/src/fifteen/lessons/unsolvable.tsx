// The learner tries to make an odd count even: by slides, which never do, and then by a swap, which always does.
import { useSignal } from "@preact/signals";
import { type Board, parse } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { markDone } from "../../shared/storage/lessons.js";
import type { LessonProps } from "../../shared/ui/lesson.js";
import { plural } from "../../shared/ui/words.js";
import { LessonBoard } from "./board.js";
import { parityOf, swapped } from "./parity.js";

const SWAPPED = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
/** So many slides are tried before the swap is offered. */
const TRIES = 6;

interface State {
  readonly board: Board;
  readonly words: string;
  /** The tiles that the words are about. */
  readonly marked: readonly number[];
  readonly isSwapping?: boolean;
}

function afterSlide(before: Board, board: Board): State {
  const [from, to] = [board, before].map(({ tiles }) => tiles.indexOf(0));
  const tile = board.tiles[to];
  const distance = Math.abs(from - to);
  if (distance < board.columns)
    return {
      board,
      marked: [],
      words: "A slide sideways keeps the reading order, so both numbers stay. Try up or down.",
    };
  if (distance > board.columns)
    return {
      board,
      marked: [],
      words: "Each of those tiles passed three others, and moved the blank a row. Try one at a time.",
    };
  const passed = board.tiles.slice(Math.min(from, to) + 1, Math.max(from, to));
  const change = Math.abs(parityOf(board).pairs - parityOf(before).pairs);
  const words = `${tile} passed ${passed[0]}, ${passed[1]} and ${passed[2]} in reading order. So the pairs changed by ${change} and the rows by 1, and two odd changes make an even one.`;
  return { board, marked: passed, words };
}

export function UnsolvableLesson({ name, onward }: LessonProps): JSX.Element {
  const state = useSignal<State>({
    board: parse(SWAPPED),
    marked: [14, 15],
    words:
      "Read like a page, 15 comes before 14: one pair is out of order. A solved board counts 0, which is even. Can you slide your way to an even count?",
  });
  const slides = useSignal(0);
  const hasSwapped = useSignal(false);
  const { board, words, marked, isSwapping } = state.value;
  const { pairs, rowsBelow, isEven } = parityOf(board);
  const onSlide = (after: Board): void => {
    slides.value++;
    state.value = afterSlide(board, after);
  };
  const beginSwap = (): void => {
    const prompt =
      "No slide turns odd to even, so an odd board is never solved. Now cheat: tap any two tiles to swap them.";
    state.value = { board, marked: [], words: prompt, isSwapping: true };
  };
  const onPick = (tile: number): void => {
    const [first = tile] = marked;
    if (first === tile) {
      state.value = { ...state.value, marked: marked.length > 0 ? [] : [tile] };
      return;
    }
    hasSwapped.value = true;
    markDone(name);
    state.value = {
      board: swapped(board, first, tile),
      marked: [first, tile],
      words: `Swapping ${first} and ${tile} turns any odd board even, and any even one odd. So boards come in twins, and one of each is odd: half of all boards cannot be solved.`,
    };
  };
  const canSwap = slides.value >= TRIES;
  return (
    <div class="practice">
      <div class="practice-stage">
        <LessonBoard board={board} onSlide={onSlide} onPick={isSwapping ? onPick : undefined} inHand={marked} />
      </div>
      <div class="practice-words" role="status">
        <p class="sum">
          <span>
            <b>{pairs}</b> {pairs === 1 ? "pair" : "pairs"} out of order
          </span>
          +
          <span>
            <b>{rowsBelow}</b> {rowsBelow === 1 ? "row" : "rows"} below the blank
          </span>
          =
          <span data-even={isEven}>
            <b>{pairs + rowsBelow}</b> {isEven ? "even" : "odd"}
          </span>
        </p>
        <p>{words}</p>
      </div>
      <div class="practice-controls">
        <div class="practice-buttons">
          <button type="button" class="button" aria-disabled={!canSwap} onClick={canSwap ? beginSwap : undefined}>
            {canSwap ? "Swap two tiles" : `Try ${plural(TRIES - slides.value, "more slide")}`}
          </button>
          {hasSwapped.value && onward}
        </div>
      </div>
    </div>
  );
}
