// The players' techniques, which `steps` and hints know, and ratings and the generator do not.
import type { Entry } from "./entry.js";

export const PLAYERS: readonly Entry[] = /* @__PURE__ */ [
  // A line for each family's entries, in any order.
  [] as readonly Entry[],
].flat();
