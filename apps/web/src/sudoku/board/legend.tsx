// What stands beside a board with rules: the rules in words or, on request, the combinations of the chosen cage.
import { symbolOf } from "@puzzlestack/sudoku";
import { cageCombinations } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { draft } from "../editor/draft.js";
import { showsSums, walk } from "../play/assist.js";
import { selected } from "../play/input.js";
import { session } from "../session.js";
import { Statements } from "./statements.js";

function Combinations(): JSX.Element {
  const cages = selected.value ? cageCombinations(session.game.position, selected.value) : [];
  return (
    <div class="combinations" aria-live="polite">
      {cages.length === 0 && "Choose a square in a cage, to see the ways to make its sum."}
      {cages.map(({ label, combinations }) => (
        <p key={label}>
          Ways to fill {label}:
          {combinations
            .toSorted((one, other) => Number(other.isPossible) - Number(one.isPossible))
            .map(({ digits, isPossible }) => {
              const text = digits.map(symbolOf).join("+");
              return isPossible ? (
                <b key={text}> {text}</b>
              ) : (
                <s key={text}>
                  {" "}
                  <span class="unseen">not </span>
                  {text}
                </s>
              );
            })}
        </p>
      ))}
    </div>
  );
}

export function Legend(): JSX.Element {
  return <Statements>{showsSums.value && !draft.value && !walk.value && <Combinations />}</Statements>;
}
