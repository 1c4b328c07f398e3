// Innies are the squares of an area that its cages leave over, and outies those of its cages that stick out.

import type { Grid } from "../../../model/grid.js";
import { total as sumOf } from "../../../model/rules/rule.js";
import type { Position } from "../position.js";
import { candidatesIn, type Finder, tell } from "../step.js";
import { capitalised, type OnGrid, saySquares } from "../words.js";
import { sayArea } from "./areas.js";
import { type Clue, cluesOf, perGrid } from "./clues.js";
import { type Equation, type Equations, isMixed, overOneUnit, overSeveralUnits } from "./equations.js";
import { sayFilled, sayReasons } from "./reasons.js";
import { groundsFor, outcomeOf, scan } from "./scan.js";
import { narrowedSum } from "./sums.js";

/** "r1c1 and r1c2 add up to 7", or "r1c1 is 3 more than r2c1 and r2c2 together" */
function saySum(position: OnGrid, innies: readonly number[], outies: readonly number[], total: number): string {
  const [more, less] = innies.length === 0 || (outies.length > 0 && total < 0) ? [outies, innies] : [innies, outies];
  const [subject, amount] = [saySquares(position, more), Math.abs(total)];
  if (less.length === 0) return `${subject} ${more.length > 1 ? "add up to" : "is"} ${amount}`;
  const other = `${saySquares(position, less)}${less.length > 1 ? " together" : ""}`;
  return `${subject} ${more.length > 1 ? "add up to" : "is"} ${amount ? `${amount} more than` : "the same as"} ${other}`;
}

function sayEquation(position: Position, equation: Equation): string {
  const { area, whole, caged, squares, negatives, total } = equation;
  const [outies, innies] = [squares.slice(0, negatives), squares.slice(negatives)];
  const [adds, it] = area.length > 1 ? ["add", "them"] : ["adds", "it"];
  const cages = isMixed(equation)
    ? `The cages that cover ${it}, but for ${saySquares(position, innies)}, make ${caged} and stick out at ${saySquares(position, outies)}`
    : `The cages ${negatives ? `that cover ${it}` : `wholly inside ${it}`} make ${caged}`;
  const so = isMixed(equation)
    ? "So"
    : negatives
      ? "The excess is what sticks out:"
      : "The rest is what they leave over:";
  return `${capitalised(sayArea(position, area))} ${adds} up to ${whole}. ${cages}. ${so} ${saySum(position, innies, outies, total)}.`;
}

function sayPlaced(position: Position, { squares, negatives, total }: Equation): string {
  const [outies, innies] = [squares.slice(0, negatives), squares.slice(negatives)];
  const filled = squares.filter((square) => position.values[square]);
  if (filled.length === 0) return "";
  const [outside, inside] = [outies, innies].map((side) => sumOf(side.map((square) => position.values[square])));
  const rest = saySum(position, position.emptyOf(innies), position.emptyOf(outies), total - inside + outside);
  return ` As ${sayFilled(position, filled)}, ${rest}.`;
}

/** Equations with at most `mostEmpty` empty squares: those with both innies and outies, or those without. */
export const inniesAndOuties = (equationsOf: Equations, mostEmpty: number, wantsMixed = false): Finder =>
  scan(equationsOf, (position, equation) => {
    const { squares, negatives, area } = equation;
    if (isMixed(equation) !== wantsMixed) return undefined;
    const empty = position.emptyOf(squares);
    if (empty.length === 0 || empty.length > mostEmpty) return undefined;
    const narrow = (masks: readonly number[]): number[] => narrowedSum(position.grid, equation, masks);
    const left = narrow(position.masksOf(squares));
    const outcome = outcomeOf(position, squares, left);
    if (!outcome) return undefined;
    return tell(position, wantsMixed ? "innies and outies" : negatives ? "outies" : "innies", outcome, () => {
      const grounds = position.emptyOf(groundsFor(position, squares, narrow, left));
      const filled = squares.filter((square) => !empty.includes(square));
      const ending = empty.length > 1 ? ` ${sayReasons(position, { squares, narrow }, outcome, filled)}` : "";
      return {
        units: area,
        squares,
        candidates: candidatesIn(position, grounds, position.grid.allDigits),
        where: `Add up the cages of ${sayArea(position, area)}.`,
        text: `${sayEquation(position, equation)}${sayPlaced(position, equation)}${ending}`,
      };
    });
  });

/** Longer sums cost a trial more than they tell it. */
const MOST_IN_TRIAL = 5;
const MOST_OPEN_IN_TRIAL = 3;

/** The clues on each square, with the short sums of innies and outies among them. */
export const cluesWithSums: (grid: Grid) => readonly (readonly Clue[])[] = /* @__PURE__ */ perGrid((grid) => {
  const at = cluesOf(grid).at.map((clues) => [...clues]);
  for (const equation of [...overOneUnit(grid), ...overSeveralUnits(grid)]) {
    const { squares, negatives, total, area } = equation;
    if (squares.length > MOST_IN_TRIAL) continue;
    const clue: Clue = {
      rule: "area",
      label: `the sum of ${sayArea({ grid }, area)}`,
      demand: saySum({ grid }, squares.slice(negatives), squares.slice(0, negatives), total),
      squares,
      narrow: (masks) => narrowedSum(grid, equation, masks, MOST_OPEN_IN_TRIAL),
      bounded: { squares, negatives, total, mostOpen: MOST_OPEN_IN_TRIAL },
    };
    for (const square of squares) at[square].push(clue);
  }
  return at;
});
