import { type Canvas, spotBetween } from "./canvas.js";
import { shuffled } from "./chance.js";
import { type Deducer, isFull, PLACED } from "./deducer.js";
import type { Scanner } from "./scanner.js";

type Orbits = readonly (readonly number[])[];

/** In random order, but for those last in which a given would hide a clue. */
export function clearFirst(orbits: Orbits, { size, taken, random }: Canvas): Orbits {
  const hidden = (orbit: readonly number[]): number =>
    Number(orbit.some((square) => taken.has(spotBetween(size, square))));
  const order = shuffled(orbits, random);
  return taken.size > 0 ? order.sort((one, other) => hidden(one) - hidden(other)) : order;
}

/** Givens from which quick reasoning reaches the solution, with none to spare. Earlier orbits are preferred. */
export function chooseGivens(deducer: Deducer | Scanner, solution: readonly number[], orbits: Orbits): Orbits {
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
