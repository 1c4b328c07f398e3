import { type Deducer, isFull, PLACED } from "./deducer.js";

type Orbits = readonly (readonly number[])[];

/** Givens from which quick reasoning reaches the solution, with none to spare. Earlier orbits are preferred. */
export function chooseGivens(deducer: Deducer, solution: readonly number[], orbits: Orbits): Orbits {
  const masks = deducer.start();
  const added: { orbit: readonly number[]; before: number[] }[] = [];
  for (const orbit of orbits) {
    if (orbit.every((square) => masks[square] & PLACED)) continue;
    added.push({ orbit, before: masks.slice() });
    deducer.assume(masks, orbit, solution);
  }
  // Going backwards, all that follows from the earlier givens is known already.
  const kept: (readonly number[])[] = [];
  const squares: number[] = [];
  for (const { orbit, before } of added.reverse()) {
    deducer.assume(before, squares, solution);
    if (isFull(before)) continue;
    kept.push(orbit);
    squares.push(...orbit);
  }
  return kept;
}
