// A candidate that, through the rules, would empty a square, take a digit's last places in a unit, or break a clue.
import { countBits, digitsOf, lowestDigit, symbolOf } from "../../../model/digits.js";
import { candidateAt } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { type AnyStep, candidatesIn, type Finder, tell } from "../step.js";
import { saySquare } from "../words.js";
import { type Clue, cluesOf } from "./clues.js";
import { cluesWithSums } from "./innies.js";
import { proofOf, sayProof } from "./proof.js";
import { type Absurdity, Trial } from "./trial.js";

type Name = "dead end" | "contradiction";

function refute(position: Position, name: Name, trial: Trial, absurdity: Absurdity): AnyStep {
  const [{ square, left }] = trial.losses;
  const digit = lowestDigit(left);
  return tell(position, name, { eliminations: [candidateAt(position.grid, square, digit)] }, () => {
    const proof = proofOf(trial, absurdity);
    const [place, symbol] = [saySquare(position, square), symbolOf(digit)];
    const broken = absurdity.kind === "clue" ? absurdity.clue.squares : [];
    return {
      units: absurdity.kind === "place" ? [absurdity.unit] : [],
      squares: [...new Set([square, ...proof.map((loss) => loss.square), ...broken])],
      candidates: proof.flatMap((loss) =>
        loss.square === square ? [] : candidatesIn(position, [loss.square], loss.digits),
      ),
      where: `Try out what may go in ${place}, and see what the rules make of it.`,
      text: `Suppose ${place} is ${symbol}.${sayProof(position, proof, absurdity)} So ${place} cannot be ${symbol}.`,
    };
  });
}

/** A trial for each candidate of some squares, those of the emptiest notes first. */
function* trialsOf(
  position: Position,
  squares: readonly number[],
  cluesAt: readonly (readonly Clue[])[],
): Generator<Trial> {
  const { grid, candidates } = position;
  const start = position.masksOf([...candidates.keys()]);
  const open = squares.filter((square) => countBits(candidates[square]) > 1);
  for (const square of open.sort((one, other) => countBits(candidates[one]) - countBits(candidates[other])))
    for (const digit of digitsOf(candidates[square])) yield new Trial(grid, start, cluesAt, square, digit);
}

/** Candidates that fail within so many inferences. */
export const deadEnds = (rounds: number): Finder =>
  function* (position) {
    const { at } = cluesOf(position.grid);
    // In one round, a square on no clue can do no more than a common peer.
    const squares = [...at.keys()].filter((square) => rounds > 1 || at[square].length > 0);
    for (const trial of trialsOf(position, squares, at)) {
      while (trial.rounds < rounds && !trial.absurdity) trial.advance();
      if (trial.absurdity) yield refute(position, "dead end", trial, trial.absurdity);
    }
  };

/** The trials that fail soonest, when all are followed abreast for at most so many rounds. */
function firstToFail(all: readonly Trial[], rounds: number): Trial[] {
  let trials = all;
  for (let round = 0; round < rounds && trials.length > 0; round++) {
    for (const trial of trials) trial.advance();
    const failed = trials.filter(({ absurdity }) => absurdity);
    if (failed.length > 0) return failed;
    trials = trials.filter(({ isSpent }) => !isSpent);
  }
  return [];
}

/** One search finds many failures, and they stay failures, so those are tried again before all the rest are. */
export function contradictions(rounds: number): Finder {
  const suspects = new WeakMap<Position, readonly Trial[]>();
  return function* (position) {
    const { grid, values } = position;
    const [start, cluesAt] = [position.masksOf([...values.keys()]), cluesWithSums(grid)];
    const again = (suspects.get(position) ?? []).flatMap(({ losses: [{ square, left }] }) =>
      start[square] & left && start[square] !== left ? new Trial(grid, start, cluesAt, square, lowestDigit(left)) : [],
    );
    let failed = firstToFail(again, rounds);
    if (failed.length === 0) {
      failed = firstToFail([...trialsOf(position, [...values.keys()], cluesAt)], rounds);
      suspects.set(position, failed);
    }
    const [trial] = failed;
    if (trial?.absurdity) yield refute(position, "contradiction", trial, trial.absurdity);
  };
}
