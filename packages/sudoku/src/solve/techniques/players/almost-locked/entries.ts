import type { Entry } from "../entry.js";
import { alignedTriplets } from "./aligned-triplets.js";
import { alsChains, alsXyWings, alsXz } from "./chains.js";
import { deathBlossoms } from "./death-blossom.js";
import { sueDeCoqs } from "./sue-de-coq.js";

export const ALMOST_LOCKED: readonly Entry[] = [
  { name: "Sue de Coq", aliases: ["SDC", "two-sector disjoint subsets"], rating: 5.7, find: sueDeCoqs },
  {
    name: "ALS-XZ",
    aliases: ["ALS-XZ rule", "ALS", "almost locked set", "doubly linked ALS-XZ"],
    rating: 6.7,
    find: alsXz,
  },
  { name: "ALS-XY-Wing", aliases: ["ALS-XY", "ALS-Wing"], rating: 7.2, find: alsXyWings },
  { name: "death blossom", aliases: [], rating: 7.4, find: deathBlossoms },
  {
    name: "aligned triplet exclusion",
    aliases: ["ATE", "aligned triple exclusion"],
    rating: 7.5,
    find: alignedTriplets,
  },
  { name: "ALS chain", aliases: ["ALS-XY-chain"], rating: 7.6, find: alsChains, isChain: true },
];
