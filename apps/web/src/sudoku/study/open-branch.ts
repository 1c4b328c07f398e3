// Which branch of a step's outline is being read, and so is drawn in place of the whole step.
import { signal } from "@preact/signals";
import type { Branch, Step } from "@puzzlestack/sudoku";

const opened = signal<{ readonly outline: Step["outline"]; readonly trail: readonly Branch[] } | undefined>(undefined);

/** The open branch, after those that it lies in. */
export const trailIn = (outline: Step["outline"]): readonly Branch[] =>
  outline && opened.value?.outline === outline ? opened.value.trail : [];

export function openBranch(outline: Step["outline"], trail: readonly Branch[]): void {
  opened.value = { outline, trail };
}

export function asDrawn(step: Step): Step {
  const branch = trailIn(step.outline).at(-1);
  if (!branch) return step;
  const { candidates, links } = branch;
  return { ...step, candidates, links, units: [], squares: [] };
}
