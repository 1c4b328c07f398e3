// The nested chains above the ladder, which the generator never uses. They serve classic grids up to 9x9 with one solution.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../../../model/error.js";
import { nextStep } from "../../next-step.js";
import type { Position } from "../../position.js";
import { type Step, tell } from "../../step.js";
import { Graph } from "../graph.js";
import { changeBy } from "../narrate.js";
import { type Argument, easiestArguments, TIERS, type Tier } from "./arguments.js";
import { FlatGraph } from "./flat-graph.js";
import { describe } from "./outline.js";

/** The methods up to here are quick, and find some things that dynamic forcing chains do not. */
const QUICK_METHODS = 5.4;

const canNest = ({ grid, isUnique, isFull }: Position): boolean =>
  grid.isClassic && grid.size <= 9 && isUnique && !isFull;

function argue(position: Position, tiers: readonly Tier[], floor: number, options: ProgressOptions): Argument[] {
  const flat = new FlatGraph(new Graph(position));
  const pause = (): void => checkIn(options, SudokuError);
  for (const tier of tiers) {
    const found = easiestArguments(flat, tier, floor, pause);
    if (found.length > 0) return found;
  }
  return [];
}

/** The easiest step of a position in which the ladder has none. */
export function nestedStep(position: Position, options: ProgressOptions): Step | undefined {
  const [easiest] = canNest(position) ? argue(position, TIERS.slice(1), 0, options) : [];
  return easiest && describe(easiest);
}

/**
 * Gives the steps that rate a puzzle. Once it has needed nested chains, no step up to the rating so far can matter, so all
 * of those that a search finds are taken together, without words.
 */
export function ratingSteps(position: Position, options: ProgressOptions): () => Step | undefined {
  let floor = 0;
  return () => {
    const step = floor > 0 ? nextStep(position, QUICK_METHODS) : nextStep(position);
    if (step || !canNest(position)) return step;
    const found = argue(position, floor > 0 ? TIERS : TIERS.slice(1), floor, options);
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
