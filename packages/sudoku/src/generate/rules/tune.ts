// Brings a draft to the difficulty that is asked for, as the hints judge it.
import { permutation } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../model/board.js";
import { candidateAt } from "../../model/grid.js";
import type { Stoppable } from "../../solve/outcome.js";
import { solve } from "../../solve/solve.js";
import { hardestOf, takeSteps } from "../../solve/techniques/ladder.js";
import { nextStep } from "../../solve/techniques/next-step.js";
import { Position } from "../../solve/techniques/position.js";
import type { Target } from "../difficulty.js";
import { mend } from "./cages.js";
import type { Canvas } from "./canvas.js";
import { shuffled } from "./chance.js";
import { type Cage, LARGE_CAGES, recut } from "./cut.js";
import { boardOf, type Draft } from "./draft.js";

export interface Job extends Stoppable {
  readonly canvas: Canvas;
  readonly target: Target;
  /** The groups of squares that may be given, the preferred first. None, if the puzzle is to have no givens. */
  readonly orbits: readonly (readonly number[])[];
  /** Counts a try, and throws once there have been too many. */
  readonly spend: () => void;
}

interface Verdict {
  readonly draft: Draft;
  readonly board: Board;
  /** Where the steps that are easy enough end. */
  readonly position: Position;
  readonly isHardEnough: boolean;
}

/** Forcing chains are slow to find, and no level needs them. */
const BELOW_FORCING = 7.4;
const MOST_CUTS = 40;
/** So many clues of each kind always stay. */
const FEWEST_CLUES = 4;

export const ceilingOf = ({ lowest, highest }: Target): number =>
  lowest > BELOW_FORCING ? highest : Math.min(highest, BELOW_FORCING);

function judge(draft: Draft, job: Job, board = boardOf(draft, job.canvas.solution)): Verdict {
  const { target, shouldStop } = job;
  const position = new Position(board, true);
  const steps = takeSteps(position, { shouldStop, next: () => nextStep(position, ceilingOf(target)) });
  const hasTechnique = !target.technique || steps.some(({ technique }) => technique === target.technique);
  return { draft, board, position, isHardEnough: hasTechnique && (hardestOf(steps)?.rating ?? -1) >= target.lowest };
}

/** For a change that may have let in a second solution. */
function judgeIfUnique(draft: Draft, job: Job): Verdict | undefined {
  job.spend();
  const board = boardOf(draft, job.canvas.solution);
  return solve(board, { shouldStop: job.shouldStop }).status === "unique" ? judge(draft, job, board) : undefined;
}

/** Helps wherever the steps end: by a given, or failing that by other cages. */
function eased({ draft, position }: Verdict, job: Job): Draft | undefined {
  const { canvas, orbits, target, shouldStop } = job;
  if (orbits.length === 0) {
    const reason = (cages: readonly Cage[]): readonly number[] | undefined =>
      (cages === draft.cages ? position : judgeIfUnique({ ...draft, cages }, job)?.position)?.candidates;
    const cages = mend(canvas, draft.cages, reason, MOST_CUTS);
    return cages && { ...draft, cages };
  }
  const givens = [...draft.givens];
  for (const orbit of orbits) {
    if (orbit.every((square) => position.values[square])) continue;
    givens.push(orbit);
    const placements = orbit.map((square) => candidateAt(position.grid, square, canvas.solution[square]));
    position.apply({ placements, eliminations: [] });
    takeSteps(position, { shouldStop, next: () => nextStep(position, ceilingOf(target)) });
  }
  return { ...draft, givens };
}

/** Changes that may make a draft harder. Givens go first, so that the clues matter. */
function* hardenings({ givens, clues, cages }: Draft, canvas: Canvas): Generator<(draft: Draft) => Draft | undefined> {
  const { random, solution } = canvas;
  for (const orbit of shuffled(givens, random))
    yield (draft) => ({ ...draft, givens: draft.givens.filter((other) => other !== orbit) });
  for (const square of cages.length > 0 ? permutation(solution.length, random).slice(0, MOST_CUTS) : [])
    yield (draft) => ({ ...draft, cages: recut(canvas, draft.cages, square, LARGE_CAGES) });
  for (const clue of shuffled(clues, random)) {
    yield (draft) =>
      draft.clues.filter(({ kind }) => kind === clue.kind).length > FEWEST_CLUES
        ? { ...draft, clues: draft.clues.filter((other) => other !== clue) }
        : undefined;
  }
}

/** A puzzle near the draft that meets the target, if one is found. The draft has one solution. */
export function tune(draft: Draft, job: Job): Board | undefined {
  let best = judge(draft, job);
  if (!best.position.isFull) {
    const easier = eased(best, job);
    if (!easier) return undefined;
    best = judge(easier, job);
    if (!best.position.isFull) return undefined;
  }
  if (best.isHardEnough) return best.board;
  for (const harden of hardenings(best.draft, job.canvas)) {
    const harder = harden(best.draft);
    const verdict = harder && judgeIfUnique(harder, job);
    if (!verdict?.position.isFull) continue;
    if (verdict.isHardEnough) return verdict.board;
    best = verdict;
  }
  return undefined;
}
