// What one clue, other than a cage, says by itself.
import type { Position } from "../position.js";
import { candidatesIn, type Finder, type Step, tell } from "../step.js";
import { capitalised, saySquare } from "../words.js";
import { type Clue, cluesOf, isUnmarked } from "./clues.js";
import { sayReasons } from "./reasons.js";
import { groundsFor, outcomeOf, scan } from "./scan.js";

/** Under a rule of the whole grid, a square narrows all its neighbours in one step. */
function around(position: Position, pair: Clue, left: readonly number[]): Clue {
  const hub = pair.squares[position.candidates[pair.squares[0]] & ~left[0] ? 1 : 0];
  const pairs = cluesOf(position.grid).at[hub].filter(({ rule }) => rule === pair.rule);
  const spokes = pairs.map(({ squares }) => 1 - squares.indexOf(hub));
  return {
    ...pair,
    squares: [hub, ...pairs.map(({ squares }, at) => squares[spokes[at]])],
    narrow: ([own, ...masks]) => [
      own,
      ...pairs.map(({ narrow }, at) => narrow([own, own].with(spokes[at], masks[at]))[spokes[at]]),
    ],
  };
}

function deduce(position: Position, clue: Clue, where: string): Step | undefined {
  const { squares, narrow, label, demand } = clue;
  const left = narrow(position.masksOf(squares));
  const outcome = outcomeOf(position, squares, left);
  if (!outcome) return undefined;
  return tell(position, "clue deduction", outcome, () => {
    const grounds = groundsFor(position, squares, narrow, left);
    return {
      squares,
      candidates: candidatesIn(position, grounds, position.grid.allDigits),
      where,
      text: `${capitalised(label)} tells us that ${demand}. ${sayReasons(position, clue, outcome)}`,
    };
  });
}

export const clueDeductions: Finder = /* @__PURE__ */ scan(
  (grid) => cluesOf(grid).others,
  (position, clue) => {
    if (!isUnmarked(clue)) return deduce(position, clue, `Look at ${clue.label}.`);
    const left = clue.narrow(position.masksOf(clue.squares));
    if (!outcomeOf(position, clue.squares, left)) return undefined;
    const star = around(position, clue, left);
    return deduce(position, star, `Look at the square at ${saySquare(position, star.squares[0])} and its neighbours.`);
  },
);
