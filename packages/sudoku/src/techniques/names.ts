/** Every technique, from the easiest. */
export const TECHNIQUES = [
  "last square",
  "hidden single",
  "direct pointing",
  "direct claiming",
  "naked single",
  "pointing",
  "claiming",
] as const;

/** The name of a technique. */
export type Technique = (typeof TECHNIQUES)[number];
