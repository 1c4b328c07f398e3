// The learner slides, and the guide says what to aim for from wherever that leads.
import { useSignal } from "@preact/signals";
import { type Board, parse, reachableGoals } from "@puzzlestack/fifteen";
import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markDone } from "../../shared/storage/lessons.js";
import { bound, Switch } from "../../shared/ui/controls.js";
import type { LessonProps } from "../../shared/ui/lesson.js";
import { LessonBoard } from "./board.js";
import { type Advice, advise, isSetback, sayAdvice } from "./guide.js";

interface Task {
  /** The first board, which shows the lesson's idea in few moves. */
  readonly first: string;
  /** How many tiles are home on each later board. */
  readonly given: number;
  /** How many must be home at the end. */
  readonly wanted: number;
  readonly opening: string;
  readonly ending: string;
}

/** A board that can be solved, with its first tiles home and more to do. */
function shuffled({ given, wanted }: Task): Board {
  for (;;) {
    const rest = Array.from({ length: 16 - given }, (_, at) => (given + at + 1) % 16);
    const tiles = Array.from({ length: 16 }, (_, at) =>
      at < given ? at + 1 : rest.splice(Math.floor(Math.random() * rest.length), 1)[0],
    );
    const board = { rows: 4, columns: 4, tiles };
    if (reachableGoals(board, "blank-last").length > 0 && adviceFor(board, wanted)) return board;
  }
}

function adviceFor(board: Board, wanted: number): Advice | undefined {
  const advice = advise(board);
  return advice && advice.finished.length < wanted ? advice : undefined;
}

const lessonOn = (task: Task): ComponentType<LessonProps> =>
  function ByHand({ name, onward }): JSX.Element {
    const state = useSignal({ board: parse(task.first), remark: task.opening });
    const showsMoves = useSignal(true);
    const { board, remark } = state.value;
    const advice = useMemo(() => adviceFor(board, task.wanted), [board]);
    const onSlide = (after: Board): void => {
      if (!advice) return;
      const next = adviceFor(after, task.wanted);
      if (!next) markDone(name);
      const slip =
        next && next.finished.length < advice.finished.length
          ? "That moved a finished tile. It goes back first."
          : "That was a longer way, and no harm. Go on from here.";
      state.value = { board: after, remark: next && isSetback(advice, next) ? slip : "" };
    };
    const deal = (): void => {
      state.value = { board: shuffled(task), remark: "" };
    };
    const [aim, how] = advice ? sayAdvice(advice) : ["Done.", task.ending];
    const hinted = advice && showsMoves.value ? board.tiles[advice.way[0]] : undefined;
    return (
      <div class="practice">
        <div class="practice-stage">
          <LessonBoard
            board={board}
            onSlide={onSlide}
            finished={advice?.finished ?? board.tiles.slice(0, task.wanted)}
            inHand={advice?.tiles}
            hinted={hinted}
            target={advice?.carried}
          />
        </div>
        <div class="practice-words" role="status" aria-atomic="false">
          <p>
            <strong>{aim}</strong> {how}
          </p>
          <small>
            {remark} <span class="unseen">{hinted && `Slide ${hinted}.`}</span>
          </small>
        </div>
        <div class="practice-controls">
          <Switch label="Ring the tile to slide" {...bound(showsMoves)} />
          <div class="practice-buttons">
            <button type="button" class="button" onClick={deal}>
              Another board
            </button>
            {!advice && onward}
          </div>
        </div>
      </div>
    );
  };

export const RowLesson = lessonOn({
  first: "9 5 14 7/13 1 2 3/6 0 11 8/10 15 4 12",
  given: 0,
  wanted: 4,
  opening: "Tap the tile with the dashed ring. A finished tile turns teal, and stays put.",
  ending: "Every row goes the same way, but for the last two.",
});

export const LastRowsLesson = lessonOn({
  first: "1 2 3 4/5 6 7 8/14 11 13 15/12 9 0 10",
  given: 8,
  wanted: 15,
  opening: "A finished third row would leave the fourth no room, so these two go by columns.",
  ending: "It is the trick for a row's last two tiles, turned on its side.",
});

export const BoardLesson = lessonOn({
  first: "5 11 2 8/14 1 7 3/9 0 13 4/6 15 10 12",
  given: 0,
  wanted: 15,
  opening: "Two rows, two columns, and a circle. Try it with the ring off.",
  ending: "The same way solves any board that can be solved, of any size.",
});
