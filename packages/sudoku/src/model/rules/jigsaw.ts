import type { Rule } from "./rule.js";

/** It has no conditions, since a puzzle's `regions` are the grid's own units. */
export const jigsaw: Rule = {
  name: "jigsaw",
  title: "Jigsaw",
  statement: "Each outlined region holds every digit once, in place of the boxes.",
  words: { anywhere: "jigsaw|irregular|squiggly|nonomino", keptBy: /regions:/ },
  generated: { name: "jigsaw", title: "Jigsaw" },
};
