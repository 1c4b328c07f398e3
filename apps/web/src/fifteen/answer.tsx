// Check an answer: the board that its legal moves reach, and the steps that lead there.
import { signal } from "@preact/signals";
import { type Check, format, type Goal, slide, type Board as Tiles } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { answerView } from "../shared/ui/answer.js";
import { useKeys } from "../shared/ui/events.js";
import { Playback } from "../shared/ui/playback.js";
import { steppingKeys } from "../shared/watch/controls.js";
import { paceFor } from "./assist.js";
import { goalOf } from "./goal.js";
import { describeGoal } from "./goal-names.js";
import { dealer, session, unsolvable } from "./session.js";
import { StillTray } from "./tray.js";

type Props = { marked: Check | undefined };

/** Where the player has stepped to in an answer. Until then, all of its legal moves are made. */
const place = signal<{ of: Check; made: number } | undefined>(undefined);
const isPlaying = signal(false);

const task = (): { board: Tiles; goal: Goal } =>
  unsolvable.value ?? { board: session.game.puzzle, goal: goalOf(session.game) };

const madeIn = (marked: Check): number => (place.value?.of === marked ? place.value.made : marked.played.length);

function step(marked: Check, count: number): void {
  place.value = { of: marked, made: Math.max(0, Math.min(marked.played.length, madeIn(marked) + count)) };
}

function Board({ marked }: Props): JSX.Element {
  const { board: start, goal } = task();
  useKeys(steppingKeys((count) => marked && step(marked, count)));
  const board = marked ? slide(start, marked.played.slice(0, madeIn(marked))) : start;
  return (
    <StillTray
      goal={goal}
      board={board}
      label={`Board: ${format(board)}`}
      isNumbered
      marksHomes
      faulty={marked && madeIn(marked) === marked.played.length ? marked.tile : undefined}
    />
  );
}

function Controls({ marked }: Props): JSX.Element | null {
  if (!marked?.played) return null;
  const [made, { length }] = [madeIn(marked), marked.played];
  return (
    <Playback
      isPlaying={isPlaying}
      stepsPerSecond={paceFor(length)}
      step={(count) => step(marked, count)}
      canGoBack={made > 0}
      canGoOn={made < length}
    >
      <span>
        {made}/{length}
      </span>
    </Playback>
  );
}

export const view = answerView(session, {
  tip: "Give the way that each tile slides, or the tiles’ numbers, or “unsolvable”.",
  example: "L U R D",
  mark: (answer) => dealer.call((api) => api.check(task().board, answer, { goal: task().goal })),
  isApart: () => unsolvable.value !== undefined,
  Board,
  Controls,
  Legend: () => <p class="legend">Goal: {describeGoal(task().goal)}</p>,
});
