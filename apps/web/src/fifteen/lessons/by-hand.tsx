// The learner slides, and the guide says what to aim for from wherever that leads.
import { useSignal } from "@preact/signals";
import { type Board, parse } from "@puzzlestack/fifteen";
import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markDone } from "../../shared/storage/lessons.js";
import { bound, Switch } from "../../shared/ui/controls.js";
import type { LessonProps } from "../../shared/ui/lesson.js";
import { LessonBoard } from "./board.js";
import { isSetback, sayAdvice } from "./guide.js";
import { adviceFor, FIRST_ROW, LAST_ROWS, shuffled, type Task, WHOLE_BOARD } from "./tasks.js";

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

export const RowLesson = lessonOn(FIRST_ROW);
export const LastRowsLesson = lessonOn(LAST_ROWS);
export const BoardLesson = lessonOn(WHOLE_BOARD);
