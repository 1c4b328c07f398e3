// A candidate that, through the rules, would empty a square, take a digit's last places in a unit, or break a clue.
import { bitOf, countBits, digitsOf, symbolOf } from "../../../model/digits.js";
import { candidateAt, type Grid } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Finder, type Step, tell } from "../step.js";
import { saySquare } from "../words.js";
import { cluesOf, perGrid } from "./clues.js";
import { cluesWithSums } from "./innies.js";
import { proofOf, sayProof } from "./proof.js";
import { Trial, type Watchers, watchersOf } from "./trial.js";

type Name = "dead end" | "contradiction";

interface Supposition {
  readonly square: number;
  readonly digit: number;
}

const byClues: (grid: Grid) => Watchers = /* @__PURE__ */ perGrid((grid) => watchersOf(cluesOf(grid).at));
const byCluesAndSums: (grid: Grid) => Watchers = /* @__PURE__ */ perGrid((grid) => watchersOf(cluesWithSums(grid)));

/** The step for a supposition that is known to fail. */
function refute(position: Position, name: Name, trial: Trial, { square, digit }: Supposition): Step {
  return tell(position, name, { eliminations: [candidateAt(position.grid, square, digit)] }, () => {
    trial.fails(square, digit, Number.POSITIVE_INFINITY);
    const failure = trial.failure();
    const [{ contradiction }, proof] = [failure, proofOf(failure)];
    const [place, symbol] = [saySquare(position, square), symbolOf(digit)];
    const broken = contradiction.kind === "clue" ? contradiction.clue.squares : [];
    return {
      units: contradiction.kind === "place" ? [contradiction.unit] : [],
      squares: [...new Set([square, ...proof.map((loss) => loss.square), ...broken])],
      candidates: proof.flatMap((loss) =>
        loss.square === square ? [] : candidatesIn(position, [loss.square], loss.digits),
      ),
      where: `Try out what may go in ${place}, and see what the rules make of it.`,
      text: `Suppose ${place} is ${symbol}.${sayProof(position, proof, contradiction)} So ${place} cannot be ${symbol}.`,
    };
  });
}

/** Each candidate of some squares, those of the emptiest notes first. */
function suppositionsIn({ candidates }: Position, squares: readonly number[]): Supposition[] {
  return squares
    .filter((square) => countBits(candidates[square]) > 1)
    .sort((one, other) => countBits(candidates[one]) - countBits(candidates[other]))
    .flatMap((square) => digitsOf(candidates[square]).map((digit) => ({ square, digit })));
}

/** Candidates that fail within so many inferences. */
export const deadEnds = (rounds: number): Finder =>
  function* (position) {
    const { at } = cluesOf(position.grid);
    // In one round, a square on no clue can do no more than a common peer.
    const squares = [...at.keys()].filter((square) => rounds > 1 || at[square].length > 0);
    const trial = new Trial(position, byClues(position.grid));
    for (const each of suppositionsIn(position, squares))
      if (trial.fails(each.square, each.digit, rounds)) yield refute(position, "dead end", trial, each);
  };

/** The suppositions that fail soonest, within at most so many rounds. */
function firstToFail(trial: Trial, suppositions: readonly Supposition[], rounds: number): Supposition[] {
  let [failed, soonest]: [Supposition[], number] = [[], rounds];
  for (const each of suppositions) {
    if (!trial.fails(each.square, each.digit, soonest)) continue;
    if (trial.rounds < soonest) [failed, soonest] = [[], trial.rounds];
    failed.push(each);
  }
  return failed;
}

/** One search finds many failures, and they stay failures, so those are tried again before all the rest are. */
export function contradictions(rounds: number): Finder {
  const suspects = new WeakMap<Position, readonly Supposition[]>();
  return function* (position) {
    const { grid, candidates } = position;
    const trial = new Trial(position, byCluesAndSums(grid));
    const again = (suspects.get(position) ?? []).filter(
      ({ square, digit }) => position.has(square, digit) && candidates[square] !== bitOf(digit),
    );
    let failed = firstToFail(trial, again, rounds);
    if (failed.length === 0) {
      failed = firstToFail(trial, suppositionsIn(position, [...candidates.keys()]), rounds);
      suspects.set(position, failed);
    }
    if (failed.length > 0) yield refute(position, "contradiction", trial, failed[0]);
  };
}
