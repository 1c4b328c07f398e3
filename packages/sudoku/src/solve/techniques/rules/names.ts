import type { Technique } from "../names.js";
import type { PlayerTechnique } from "../players/names.js";

/** The techniques that only a puzzle with rules has. */
export const RULE_TECHNIQUES = [
  "cage remainder",
  "cage combinations",
  "clue deduction",
  "required digit",
  "innies",
  "outies",
  "innies and outies",
  "digit locked in a cage",
  "common peer",
  "law of leftovers",
  "cage conflict",
  "dead end",
  "contradiction",
] as const;

/** The name of a technique that only a puzzle with rules has. Later releases may add names. */
export type RuleTechnique = (typeof RULE_TECHNIQUES)[number];

/** The name of any technique: on the ladder, off it, or of a puzzle with rules. */
export type AnyTechnique = Technique | RuleTechnique | PlayerTechnique;
