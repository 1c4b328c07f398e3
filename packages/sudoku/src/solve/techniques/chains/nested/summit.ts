// The rungs above the ladder, which the generator never climbs. They serve classic grids up to 9x9 with one solution.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../../../model/error.js";
import { nextStep } from "../../ladder.js";
import type { Position } from "../../position.js";
import { type AnyStep, type Step, tell } from "../../step.js";
import { Graph } from "../graph.js";
import { changeBy } from "../narrate.js";
import { type Argument, easiestArguments, TIERS, type Tier } from "./arguments.js";
import { Net } from "./net.js";
import { describe } from "./outline.js";

/** The rungs up to here are quick, and find some things that dynamic forcing chains do not. */
const QUICK_RUNGS = 5.4;

const canSummit = ({ grid, isUnique, isFull }: Position): boolean =>
  grid.isClassic && grid.size <= 9 && isUnique && !isFull;

function argue(position: Position, tiers: readonly Tier[], floor: number, watch: ProgressOptions): Argument[] {
  const net = new Net(new Graph(position));
  const pause = (): void => checkIn(watch, SudokuError);
  for (const tier of tiers) {
    const found = easiestArguments(net, tier, floor, pause);
    if (found.length > 0) return found;
  }
  return [];
}

/** The easiest step of a position in which the ladder has none. */
export function summitStep(position: Position, watch: ProgressOptions): Step | undefined {
  const [easiest] = canSummit(position) ? argue(position, TIERS.slice(1), 0, watch) : [];
  return easiest && describe(easiest);
}

/**
 * Gives the steps that rate a puzzle. Once it has needed the summit, no step up to the rating so far can matter, so all
 * of those that a search finds are taken together, without words.
 */
export function ratingSteps(position: Position, watch: ProgressOptions): () => AnyStep | undefined {
  let floor = 0;
  return () => {
    const step = floor > 0 ? nextStep(position, QUICK_RUNGS) : nextStep(position);
    if (step || !canSummit(position)) return step;
    const found = argue(position, floor > 0 ? TIERS : TIERS.slice(1), floor, watch);
    if (found.length === 0) return undefined;
    const { rating } = found[found.length - 1];
    floor = Math.max(floor, rating);
    const changes = found.map(({ cases, verdict }) => changeBy(cases[0].graph, verdict));
    const placements = changes.flatMap((change) => change.placements);
    const eliminations = changes.flatMap((change) => change.eliminations);
    return tell(position, "dynamic forcing chains", { rating, placements, eliminations }, () => ({
      where: "",
      text: "",
    }));
  };
}
