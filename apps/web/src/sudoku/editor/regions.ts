// Painting a jigsaw's regions.
import { signal } from "@preact/signals";
import { changeDraft, sketch } from "./draft.js";
import { NO_REGION, regionSizes, sideOf } from "./sketch.js";

const picked = signal<number | undefined>(undefined);

export function pickRegion(region: number | undefined): void {
  picked.value = region;
}

/** The region that is painted next: the chosen one, or else the first that is not full. */
export function brush(): number {
  const side = sideOf(sketch.value);
  return (
    picked.value ??
    Math.max(
      0,
      regionSizes(sketch.value).findIndex((size) => size < side),
    )
  );
}

export function paint(squares: readonly number[], region: number): void {
  const now = sketch.value;
  const side = sideOf(now);
  const regions = now.values.map((_, index) =>
    squares.includes(index) ? region : (now.regions?.[index] ?? NO_REGION),
  );
  const sizes = regionSizes({ ...now, regions });
  const unfinished = sizes.flatMap((size, each) => (size === side ? [] : each));
  // The last region is whatever the others leave.
  const rest = region !== NO_REGION && unfinished.length === 1 && unfinished[0] !== region ? unfinished[0] : NO_REGION;
  changeDraft({ ...now, regions: regions.map((each) => (each === NO_REGION ? rest : each)) });
  pickRegion(region === NO_REGION || sizes[region] === side ? undefined : region);
}

/** A drag that starts in a region extends it, and a second tap takes a square out again. */
export function strokeRegion(stroke: readonly number[]): void {
  const under = sketch.value.regions?.[stroke[0]] ?? NO_REGION;
  if (stroke.length > 1) paint(stroke, under === NO_REGION ? brush() : under);
  else paint(stroke, under === brush() ? NO_REGION : brush());
}
