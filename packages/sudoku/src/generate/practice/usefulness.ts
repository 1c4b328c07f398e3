// When a technique is the next useful step.
import { ALL_TECHNIQUES } from "../../solve/techniques/aliases.js";
import { nextStep } from "../../solve/techniques/ladder.js";
import { baseRating } from "../../solve/techniques/names.js";
import type { Position } from "../../solve/techniques/position.js";
import type { AnyTechnique } from "../../solve/techniques/rules/names.js";
import type { AnyStep } from "../../solve/techniques/step.js";

/** The basics are the singles, locked candidates, pairs, triples, X-Wing and swordfish. This is the last of them. */
const LAST_BASIC = "hidden triple";

const rankOf = (technique: AnyTechnique): number => ALL_TECHNIQUES.indexOf(technique);

/** The easiest step of a position, if it is a basic one. */
export function basicStep(position: Position): AnyStep | undefined {
  const step = nextStep(position, baseRating(LAST_BASIC));
  return step && step.technique !== "skyscraper" ? step : undefined;
}

/** A technique is useful unless an easier, basic one applies. `basic` is the position's `basicStep`. */
export const isUseful = (technique: AnyTechnique, basic: AnyStep | undefined): boolean =>
  !basic || rankOf(basic.technique) >= rankOf(technique);
