// Puts givens back into a classic puzzle that is too hard for a target.

import { Board } from "../model/board.js";
import type { Stoppable } from "../solve/outcome.js";
import { CLASSIC_LADDER } from "../solve/techniques/finders.js";
import { hardestOf, stepOn, takeSteps } from "../solve/techniques/ladder.js";
import { Position } from "../solve/techniques/position.js";
import type { Target } from "./difficulty.js";

type Holes = readonly number[][];

export function withHoles(solution: readonly number[], holes: Holes): Board {
  const values = [...solution];
  for (const square of holes.flat()) values[square] = 0;
  return new Board(values);
}

/** A puzzle with all or some of the holes that meets the target, if one is found. */
export function fit(
  solution: readonly number[],
  allHoles: Holes,
  target: Target,
  { shouldStop }: Stoppable,
): Board | undefined {
  const judge = (holes: Holes): { holes: Holes; isHardEnough: boolean; isEasyEnough: boolean } => {
    const position = new Position(withHoles(solution, holes), true);
    const steps = takeSteps(position, { shouldStop, next: () => stepOn(CLASSIC_LADDER, position, target.highest) });
    const hasTechnique = !target.technique || steps.some(({ technique }) => technique === target.technique);
    return {
      holes,
      isHardEnough: hasTechnique && (hardestOf(steps)?.rating ?? -1) >= target.lowest,
      isEasyEnough: position.isFull,
    };
  };
  let best = judge(allHoles);
  if (target.technique && solution.length <= 81) {
    // Some techniques are too rare to throw away: keep each given that leaves the need for it.
    for (const hole of allHoles) {
      if (!best.isHardEnough || best.isEasyEnough) break;
      const easier = judge(best.holes.filter((other) => other !== hole));
      if (easier.isHardEnough) best = easier;
    }
  } else if (!best.isEasyEnough && (solution.length > 81 || target.lowest < 1.5)) {
    // One given often makes a puzzle much easier, so for a small grid above the lowest level, a new one is the better bet.
    for (let [few, tooMany] = [0, allHoles.length]; tooMany - few > 1; ) {
      const middle = (few + tooMany) >> 1;
      const tried = judge(allHoles.slice(0, middle));
      if (tried.isEasyEnough) [few, best] = [middle, tried];
      else tooMany = middle;
    }
  }
  return best.isEasyEnough && best.isHardEnough ? withHoles(solution, best.holes) : undefined;
}
