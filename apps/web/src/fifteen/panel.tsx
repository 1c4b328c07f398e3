import { type Goal, goalBoard, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Playback } from "../shared/ui/playback.js";
import { isPlaying, playback, startSolving, stepPlayback } from "./assist.js";
import { tileStyle, trayStyle } from "./board.js";
import { CORNERS, goalOf } from "./goal.js";
import { par } from "./par.js";
import { picture } from "./picture.js";
import { startReview } from "./review.js";
import { session } from "./session.js";
import { showsTimes } from "./speed/settings.js";
import { TimesStrip } from "./speed/strip.js";
import { WatchButton } from "./watch.js";

function Miniature({ goal }: { goal: Goal }): JSX.Element {
  const board = goalBoard(session.game.puzzle, goal);
  const homes = tileSquares(board);
  return (
    <div class="miniature" role="img" aria-label={`Goal: the tiles in order, with the blank at the ${CORNERS[goal]}`}>
      <div class="tray" style={trayStyle(board)} data-picture={picture.value && "plain"}>
        {board.tiles.filter(Boolean).map((tile) => (
          <div key={tile} class="tile" style={tileStyle(homes[tile], homes[tile])}>
            <span>{tile}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function sayPar(): string {
  if (!par.value) return "Finding par…";
  const { moves, optimal } = par.value;
  const over = session.game.moveCount - moves;
  const score = over === 0 ? "level" : `${Math.abs(over)} ${over > 0 ? "over" : "under"}`;
  return `Par ${optimal ? "" : "at most "}${moves.toLocaleString("en")}${session.game.isWon ? `: you are ${score}` : ""}`;
}

export function Panel(): JSX.Element {
  const { isWon, moveCount } = session.game;
  const goal = goalOf(session.game);
  const playing = playback.value;
  return (
    <>
      {showsTimes.value && !playing && <TimesStrip />}
      <div class="goal">
        <Miniature goal={goal} />
        <div>
          <strong>Goal: blank {CORNERS[goal]}</strong>
          <p>{sayPar()}</p>
          {!isWon && !playing && (
            <button type="button" class="button" onClick={startSolving}>
              Solve
            </button>
          )}
          {!isWon && !playing && <WatchButton />}
          {isWon && moveCount > 0 && (
            <button type="button" class="button primary" onClick={startReview}>
              Review
            </button>
          )}
        </div>
      </div>
      {playing && (
        <Playback
          isPlaying={isPlaying}
          stepsPerSecond={playing.solution.length > 150 ? 12 : 4}
          step={stepPlayback}
          canGoBack={playing.made > 0}
          canGoOn={playing.made < playing.solution.length}
        >
          <span>
            Step {playing.made} of {playing.solution.length}
          </span>
        </Playback>
      )}
    </>
  );
}
