// If a candidate is true, the sets that it sees lack its digit, and so take digits from their neighbours, and so on.
// A trail that forces the digit back into a set that the candidate sees is a chain, and shows the candidate false.
import { bitOf, lowestDigit } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import { type AlmostLocked, setsOf, threats } from "./sets.js";

/** `joints[i]` is the restricted digit between `sets[i]` and `sets[i + 1]`. */
export interface Chain {
  readonly sets: readonly AlmostLocked[];
  readonly joints: readonly number[];
}

interface Trail {
  readonly set: AlmostLocked;
  readonly lacks: number;
  /** How many squares its sets have. */
  readonly size: number;
  readonly before?: Trail;
}

function passes(trail: Trail | undefined, set: AlmostLocked): boolean {
  return trail !== undefined && (trail.set === set || passes(trail.before, set));
}

/** The trails that are one set longer. `reached` has, for each set, the digits that some trail has taken from it. */
function extend(trails: readonly Trail[], reached: Int32Array): Trail[] {
  const longer: Trail[] = [];
  for (const before of trails) {
    const held = ~bitOf(before.lacks);
    for (const { set, restricted } of before.set.neighbours) {
      let taken = restricted & held & ~reached[set.index];
      if (taken === 0 || passes(before, set)) continue;
      reached[set.index] |= taken;
      for (; taken !== 0; taken &= taken - 1)
        longer.push({ set, lacks: lowestDigit(taken), size: before.size + set.squares.length, before });
    }
  }
  return longer;
}

/** The smallest chain that goes one set past a trail's end, to one of `ends`, which hold `digit` in consequence. */
function close(trails: readonly Trail[], ends: Uint8Array, digit: number): Trail | undefined {
  let best: Trail | undefined;
  for (const before of trails) {
    const held = ~bitOf(before.lacks) & ~bitOf(digit);
    for (const { set, restricted } of before.set.neighbours) {
      const size = before.size + set.squares.length;
      if (best && size >= best.size) break;
      if (ends[set.index] && restricted & held && !passes(before, set))
        best = { set, lacks: lowestDigit(restricted & held), size, before };
    }
  }
  return best;
}

function chainOf({ set, lacks, before }: Trail): Chain {
  if (!before) return { sets: [set], joints: [] };
  const { sets, joints } = chainOf(before);
  return { sets: [...sets, set], joints: [...joints, lacks] };
}

/** For each candidate that a chain of `fewest` to `most` sets removes, a short one. */
export function shortestChains(position: Position, fewest: number, most: number): Chain[] {
  const count = setsOf(position).length;
  const [reached, ends] = [new Int32Array(count), new Uint8Array(count)];
  const chains: Chain[] = [];
  for (const { digit, sets } of threats(position)) {
    ends.fill(0);
    for (const { index } of sets) ends[index] = 1;
    let trails = sets.map((set): Trail => ({ set, lacks: digit, size: set.squares.length }));
    for (let length = 3; length <= most; length++) {
      // A trail too short to close must not keep a longer one from the same set.
      if (length <= fewest) reached.fill(0);
      trails = extend(trails, reached);
      const closed = length >= fewest && close(trails, ends, digit);
      if (!closed) continue;
      chains.push(chainOf(closed));
      break;
    }
  }
  return chains;
}
