import { effect, untracked } from "@preact/signals";
import { format } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { Playback } from "../../shared/ui/playback.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { isPlaying } from "../../shared/watch/run.js";
import type { View } from "../../shared/watch/watch.js";
import { paceFor } from "../assist.js";
import { useDealingKey } from "../board.js";
import { goalOf } from "../goal.js";
import { sayGoal } from "../goal-names.js";
import { Miniature } from "../goal-picture.js";
import { showsNumbers } from "../picture.js";
import { startReview } from "../review.js";
import { session } from "../session.js";
import { StillTray } from "../tray.js";
import { endReplay, gameOnShow, keepPlace, made, replay, returnToPlace, stepReplay } from "./replay.js";
import { showSolution } from "./sheets.js";

function Board(): JSX.Element {
  useKeys(steppingKeys(stepReplay));
  useDealingKey();
  void made.value;
  const game = gameOnShow.value;
  const { board } = game;
  const label = `Replayed board: ${format(board)}`;
  return <StillTray goal={goalOf(game)} board={board} label={label} isNumbered={showsNumbers.value} marksHomes />;
}

function Panel(): JSX.Element {
  const count = replay.value?.moves.length ?? 0;
  return (
    <>
      <div class="goal">
        <Miniature />
        <div>
          <strong>Goal: {sayGoal(goalOf(gameOnShow.value))}</strong>
          <p>Your game is paused.</p>
          <button type="button" class="button" onClick={showSolution}>
            Moves
          </button>
          {replay.value?.wins && (
            <button type="button" class="button" onClick={startReview}>
              Review
            </button>
          )}
        </div>
      </div>
      <Playback
        isPlaying={isPlaying}
        stepsPerSecond={paceFor(count)}
        step={stepReplay}
        canGoBack={made.value > 0}
        canGoOn={made.value < count}
        takesFocus
      >
        <span>
          Step {made.value} of {count}
        </span>
        <button type="button" class="button primary replay-done" onClick={endReplay}>
          Done
        </button>
      </Playback>
    </>
  );
}

const VIEW: View = { Board, Panel, aside: "Replay", tip: "The left and right arrow keys step through the moves." };

/** What stands in the frame in place of the game, during a replay. */
export const replayView = (): View | undefined => replay.value && VIEW;

addEventListener("pagehide", keepPlace);
const stopWaiting = effect(() => {
  if (!session.hasGame) return;
  stopWaiting();
  untracked(returnToPlace);
});
