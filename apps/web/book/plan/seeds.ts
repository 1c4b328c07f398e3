import { createRandom, type Seed } from "@puzzlestack/stack/puzzle";
import { BookError } from "../error.js";
import { MAKING } from "./options.js";
import type { PlannedSection } from "./plan.js";

/** Short enough to copy from a page. */
export const pickSeed = (): number => createRandom(undefined, BookError)(1_000_000);

/** A section's seed follows from its options and not from its place, so that it keeps its puzzles while others change. */
export function seedsOf(sections: readonly PlannedSection[], seed: Seed): Seed[] {
  const recipes = sections.map((section) => {
    const options = Object.entries(section).filter(([name]) => name in MAKING[section.kind]);
    return `${section.kind} ${options.map((option) => JSON.stringify(option)).sort()}`;
  });
  return recipes.map((recipe, at) => {
    const alike = recipes.slice(0, at).filter((earlier) => earlier === recipe).length;
    return sections[at].seed ?? `${seed} ${recipe} ${alike}`;
  });
}
