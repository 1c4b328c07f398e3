// A short solution, from one attempt at each goal or, while there is time, from ever greater ones.
import { countMoves, type Metric } from "../../model/metric.js";
import { type Framed, manhattan } from "../frame.js";
import type { Searched } from "../optimal/team.js";
import { attempt, EFFORT, finishAtOnce } from "./attempt.js";
import { Beam } from "./beam.js";
import { polish } from "./polish.js";

interface ShortOptions {
  readonly quick?: boolean;
  readonly keepImproving?: boolean;
  readonly shouldStop?: () => boolean;
}

/** Each round of improving takes this many times the effort of the last. */
const GROWTH = 4;
/** The letters in a stretch that is solved again. */
const STRETCH = 140;
/** Above this, even a quick attempt takes seconds, and to start afresh after a stop gains nothing. */
const LARGE_SQUARES = 400;
/** Once efforts are great, a goal is dropped if its solution is this many times as long as the best. */
const HOPELESS = 1.04;

/** `boards` has the board as each goal sees it. No solution is shorter than `lowerBound`. */
export function solveShort(
  boards: readonly Framed[],
  metric: Metric,
  lowerBound: number,
  options: ShortOptions,
): Searched {
  let isStopped = false;
  const beam = new Beam(metric, () => {
    isStopped ||= !!options.shouldStop?.();
    return isStopped;
  });
  const goals = [...boards.keys()].sort((a, b) => manhattan(boards[a]) - manhattan(boards[b]));
  const solutions: string[] = [];
  const lengths = boards.map(() => Number.POSITIVE_INFINITY);
  const offer = (goal: number, solution: string): void => {
    const length = countMoves(solution, metric);
    if (length < lengths[goal]) [solutions[goal], lengths[goal]] = [solution, length];
  };
  const canGain = (goal: number): boolean =>
    Math.min(...lengths) > Math.max(lowerBound, metric === "single" ? manhattan(boards[goal]) : 0);

  const isImproving = options.keepImproving && !options.quick;
  const isLarge = boards[0].tiles.length > LARGE_SQUARES;
  const first = isImproving && isLarge ? EFFORT.least : isImproving || options.quick ? EFFORT.quick : EFFORT.full;
  for (const goal of goals) {
    if (!canGain(goal)) continue;
    if (!beam.isStopped()) offer(goal, attempt(beam, boards[goal], first));
    // A beam that was cut short may have done more harm than good.
    if (isStopped && !(isLarge && solutions[goal])) offer(goal, finishAtOnce(beam, boards[goal]));
  }
  for (let effort = first * GROWTH; isImproving && effort <= EFFORT.most; effort *= GROWTH) {
    for (const goal of goals) {
      const isHopeless = effort > EFFORT.quick * GROWTH && lengths[goal] > HOPELESS * Math.min(...lengths);
      if (beam.isStopped() || isHopeless || !canGain(goal)) continue;
      offer(goal, attempt(beam, boards[goal], effort));
      for (const isBackwards of [true, false])
        offer(goal, polish(beam, boards[goal], solutions[goal], STRETCH, effort / 2, isBackwards));
    }
  }
  const [goal] = goals.toSorted((a, b) => lengths[a] - lengths[b]);
  return { found: { goal, solution: solutions[goal] }, lowerBound, nodes: beam.nodes };
}
