// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: it is only looked at
import { type Backtracker, type Square, squareName, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { Rulers } from "../../shared/ui/rulers.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { boardStyle, ClueLayer, shownPuzzle } from "../board/clues.js";
import { run, sayDigits } from "./run.js";

function rowsOf({ values, current, stack }: Backtracker): JSX.Element[] {
  const puzzle = shownPuzzle.value;
  const lines = Array.from({ length: puzzle.size }, (_, line) => line);
  const indexOf = ({ row, column }: Square): number => row * puzzle.size + column;
  const peers = new Set(current && puzzle.peers(current).map(indexOf));
  const [inHand, latest] = [current, stack.at(-1)].map((square) => square && indexOf(square));
  const cellAt = (square: Square): JSX.Element => {
    const index = indexOf(square);
    const styles = {
      ...puzzle.bordersOf(square),
      given: puzzle.values[index] > 0,
      shaded: puzzle.isShaded(square),
      peer: peers.has(index),
      spot: index === latest,
      dead: index === inHand && current?.untried.length === 0,
    };
    const marks = Object.entries(styles).flatMap(([name, isOn]) => (isOn ? name : []));
    return (
      <div role="cell" key={index} class={["square", ...marks].join(" ")} aria-current={index === inHand}>
        {values[index] > 0 && symbolOf(values[index])}
      </div>
    );
  };
  return lines.map((row) => (
    <div role="row" key={row}>
      {lines.map((column) => cellAt({ row, column }))}
    </div>
  ));
}

export function Board(): JSX.Element {
  const [search] = run.steppers;
  const { waitingCount, guesses, backUps } = search;
  const { size } = shownPuzzle.value;
  useKeys(steppingKeys(run.step));
  return (
    <div class="lanes">
      <section class="lane backtracking" aria-label="Backtracking">
        <p>
          Guesses {guesses.toLocaleString("en")} · Back-ups {backUps.toLocaleString("en")}
        </p>
        <div class="watched">
          <div class="sudoku-board" style={boardStyle(size)}>
            <div role="table" aria-label="The givens and the guesses">
              {rowsOf(search)}
            </div>
            <ClueLayer layer="under" />
            <ClueLayer layer="over" />
            <Rulers size={size} />
          </div>
        </div>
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
