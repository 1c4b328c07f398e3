// Takes a trial as far as it goes. At each stall it uses the simplest way that rules anything out.
import { isTrue, optionOf } from "../graph.js";
import { chains, lockedCandidates, pairs } from "./patterns.js";
import { Trial, Way } from "./trial.js";

/** The hardest way that a trial inside another may use itself. */
const INSIDE: Readonly<Record<number, number>> = {
  [Way.Dynamic]: Way.Clash,
  [Way.Plus]: Way.Pair,
  [Way.Nested]: Way.Plus,
};

function probe(trial: Trial, way: number, pause: () => void): void {
  const { optionCount } = trial.flat;
  const inner = new Trial(trial.flat);
  // What follows from a supposition that holds up will hold up too.
  const holdsUp = new Uint8Array(optionCount);
  const failed: number[] = [];
  pause();
  for (let option = 0; option < optionCount; option++) {
    if (holdsUp[option] || !trial.isOpen(option)) continue;
    pursue(inner.resume(trial).suppose(option), INSIDE[way], pause);
    if (inner.contradiction) failed.push(option);
    else
      for (let time = inner.given + 1; time <= inner.now; time++)
        if (isTrue(inner.trail[time])) holdsUp[optionOf(inner.trail[time])] = 1;
  }
  for (const option of failed) trial.ruleOut(option, way);
}

/** `pause` is called often, and may throw to stop the work. */
export function pursue(trial: Trial, hardest: number, pause: () => void): Trial {
  for (;;) {
    trial.follow();
    if (trial.contradiction || hardest === Way.Clash) return trial;
    const stall = trial.now;
    lockedCandidates(trial);
    if (trial.now === stall) pairs(trial);
    if (trial.now === stall && hardest >= Way.Chain) chains(trial, hardest >= Way.Multiple);
    for (let way: number = Way.Dynamic; way <= hardest && trial.now === stall; way++) probe(trial, way, pause);
    if (trial.now === stall) return trial;
  }
}

/** The trial inside another that fails, and so rules out an option. */
export function retrace(outer: Trial, option: number, pause: () => void): Trial {
  const way = outer.ways[option];
  const inner = outer.rewound(outer.stalls[option]).suppose(option);
  if (way >= Way.Dynamic) return pursue(inner, INSIDE[way], pause);
  inner.follow(inner.counts.slice(), way === Way.Multiple);
  return inner;
}
