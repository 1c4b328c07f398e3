// When a technique is the next useful step.

import { nextStep } from "../../solve/techniques/ladder.js";
import type { Position } from "../../solve/techniques/position.js";
import type { Step } from "../../solve/techniques/step.js";
import type { Technique } from "../../solve/techniques/table.js";
import { ALL_TECHNIQUES, baseRating } from "../../solve/techniques/table.js";

/** The basics are the singles, locked candidates, pairs, triples, X-Wing and swordfish. This is the last of them. */
const LAST_BASIC = "hidden triple";

const rankOf = (technique: Technique): number => ALL_TECHNIQUES.indexOf(technique);

/** The easiest step of a position, if it is a basic one. */
export function basicStep(position: Position): Step | undefined {
  const step = nextStep(position, baseRating(LAST_BASIC));
  return step && step.technique !== "skyscraper" ? step : undefined;
}

/** A technique is useful unless an easier, basic one applies. `basic` is the position's `basicStep`. */
export const isUseful = (technique: Technique, basic: Step | undefined): boolean =>
  !basic || rankOf(basic.technique) >= rankOf(technique);
