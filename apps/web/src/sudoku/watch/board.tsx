import { squareName, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { seenPuzzle } from "../board/clues.js";
import { StillBoard } from "../board/still.js";
import { run, sayDigits } from "./run.js";

export function Board(): JSX.Element {
  const [search] = run.steppers;
  const { waitingCount, guesses, backUps, values, current, stack } = search;
  const marked = {
    peer: current ? seenPuzzle.value.peers(current) : [],
    spot: stack.slice(-1),
    dead: current?.untried.length === 0 ? [current] : [],
  };
  useKeys(steppingKeys(run.step));
  return (
    <div class="lanes">
      <section class="lane backtracking" aria-label="Backtracking">
        <p>
          Guesses {guesses.toLocaleString("en")} · Back-ups {backUps.toLocaleString("en")}
        </p>
        <StillBoard label="The givens and the guesses" values={values} marked={marked} current={current} />
        <div class="holder">
          <strong>Stack {waitingCount}</strong>
          <small>r:&nbsp;row c:&nbsp;column</small>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it */}
          <ol aria-label="The stack, latest guess first" tabIndex={0}>
            {search.waiting(waitingCount).map((guess) => (
              <li key={squareName(guess)}>
                {squareName(guess)}={symbolOf(guess.digit)}{" "}
                <small>{guess.untried.length > 0 ? `then ${sayDigits(guess.untried)}` : "none left"}</small>
              </li>
            ))}
          </ol>
        </div>
      </section>
    </div>
  );
}
