// The table imports no generator, so that a form can be built from it before any is loaded.
import { type GenerateTable, PROGRESS_OPTIONS, readSides } from "@puzzlestack/stack/puzzle";
import { targetOf } from "../generate/difficulty.js";
import type { GenerateOptions } from "../generate/generate.js";
import { orderOf } from "../generate/givens/order.js";
import { requestOf } from "../generate/rules/request.js";
import { SYMMETRIES } from "../generate/symmetry.js";
import { GENERATED, VARIANT_TITLES, VARIANTS } from "../model/rules/list.js";
import { LEVELS } from "../solve/levels.js";
import { TECHNIQUES, techniqueNamed } from "../solve/techniques/table.js";

const RANGE = /^(\d+(?:\.\d+)?)(?: *(?:-|\.\.) *(\d+(?:\.\d+)?))?$/;

export const asksForGivens = ({ clues, minimal = false, pattern }: GenerateOptions): boolean =>
  clues !== undefined || pattern !== undefined || minimal;

/** The options bear on one another, so they are checked together, by the code that the generator begins with. */
function check(options: GenerateOptions): void {
  const { rules = [], size = 9 } = options;
  if (asksForGivens(options)) return void orderOf(options);
  requestOf(rules, size);
  targetOf(options, rules.length > 0 ? 16 : size);
}

/** The options of `generate`, from which come its checks, and the apps' flags, plan fields and forms. */
export const GENERATE_OPTIONS: GenerateTable<GenerateOptions> = {
  rules: {
    type: "choices",
    choices: VARIANTS,
    label: "Variant",
    secondLabel: "Second rule",
    description: "The rules beside the classic ones",
    unset: "classic",
    offers: Object.keys(VARIANT_TITLES),
    title: (name) => VARIANT_TITLES[name],
    check,
  },
  size: {
    type: "whole",
    least: 4,
    most: 16,
    label: "Size",
    description: "The squares in a row",
    default: 9,
    offers: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    title: (side) => `${side}×${side}`,
    takes: "4, 6, 9, 12 or 16, or any side from 4 to 16 for a jigsaw",
    read(text) {
      const sides = readSides(text);
      return sides?.rows === sides?.columns ? sides?.rows : undefined;
    },
    check,
    isOffered: ({ rules = [], size = 9 }) => rules.every((name) => GENERATED.get(name)?.sizes?.includes(size) ?? true),
  },
  level: {
    type: "choice",
    choices: LEVELS,
    label: "Level",
    description: "How hard it must be",
    unset: "any",
    check,
    // Every classic 4x4 is easy, and few with rules are harder.
    isOffered: ({ size, level }) => size !== 4 || level === "easy",
  },
  rating: {
    type: "other",
    label: "Rating",
    description: "How it must be rated",
    unset: "any",
    takes: 'a rating or a range, such as 4.2 or "3.0-4.5"',
    read(text) {
      const [, lowest, highest = lowest] = RANGE.exec(text) ?? [];
      return lowest && [Number(lowest), Number(highest)];
    },
    control: "more",
    check,
  },
  technique: {
    type: "choice",
    choices: TECHNIQUES,
    label: "Technique",
    description: "What it must need",
    unset: "any",
    takes: "a technique that ratings use, by any usual name",
    read: techniqueNamed,
    control: "more",
    check,
  },
  symmetry: {
    type: "choice",
    choices: SYMMETRIES,
    label: "Symmetry",
    description: "The symmetry of the givens",
    default: "none",
  },
  clues: {
    type: "whole",
    least: 0,
    label: "Clues",
    description: "Exactly so many givens",
    unset: "any",
    control: "more",
    check,
  },
  minimal: { type: "switch", label: "Minimal", description: "No given can be left out", control: "more", check },
  pattern: {
    type: "text",
    label: "Pattern",
    description: "Where the givens stand",
    takes: "an x for each given and a dot for each blank",
    control: "none",
    check,
  },
  seed: { type: "other" },
  ...PROGRESS_OPTIONS,
};
