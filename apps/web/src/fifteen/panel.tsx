import { computed, effect } from "@preact/signals";
import { type Game, type Hint, methodFor } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { embed } from "../shared/session/address.js";
import { Playback } from "../shared/ui/playback.js";
import { isPlaying, paceFor, playback, startSolving, stepPlayback } from "./assist.js";
import { goalOf } from "./goal.js";
import { sayGoal } from "./goal-names.js";
import { Miniature } from "./goal-picture.js";
import { startReview } from "./review.js";
import { dealer, session, solver, solverStops, watch } from "./session.js";
import { showsTimes } from "./speed/settings.js";
import { TimesStrip } from "./speed/strip.js";

// The fewest moves that take the deal to its goal, sought in the background.

const par = session.until<{ moves: number; optimal: boolean; isFinal: boolean }>("game");

/** A quick bound first, then the fewest moves. */
async function findPar(game: Game): Promise<void> {
  const [{ puzzle }, goal] = [game, goalOf(game)];
  const offer = (plan: Hint | undefined, isFinal: boolean): void => {
    if (session.game !== game) return;
    const found = { moves: plan?.solution.length ?? 0, optimal: plan?.optimal ?? true };
    par.value = { ...(par.value && par.value.moves < found.moves ? par.value : found), isFinal };
  };
  if (!par.value && methodFor(puzzle) !== "short") offer(await dealer.call((api) => api.quickPar(puzzle, goal)), false);
  if (session.game === game) offer(await solver.call((api) => api.plan(puzzle, goal, false)), true);
}

const unrated = computed(() => (session.hasGame && !par.value?.isFinal ? session.game : undefined));

effect(() => {
  // Stopping the solver loses the search for par, so it begins again, behind whatever the player asked for.
  void solverStops.value;
  const game = unrated.value;
  // Without a par the game goes on, and a hint would report the same failure.
  const timer = game && setTimeout(() => findPar(game).catch(() => {}));
  return () => clearTimeout(timer);
});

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
  const canSolve = !isWon && !playing && !embed;
  return (
    <>
      {showsTimes.value && !playing && <TimesStrip />}
      <div class="goal">
        <Miniature />
        <div>
          <strong>Goal: {sayGoal(goal)}</strong>
          <p>{sayPar()}</p>
          {canSolve && (
            <button type="button" class="button" onClick={startSolving}>
              Solve
            </button>
          )}
          {canSolve && (
            <button
              type="button"
              class="button"
              ref={watch.opener}
              onClick={() => watch.open(() => import("./watch/view.js"))}
            >
              Watch
            </button>
          )}
          {isWon && moveCount > 0 && !embed && (
            <button type="button" class="button primary" onClick={startReview}>
              Review
            </button>
          )}
        </div>
      </div>
      {playing && (
        <Playback
          isPlaying={isPlaying}
          stepsPerSecond={paceFor(playing.solution.length)}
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
