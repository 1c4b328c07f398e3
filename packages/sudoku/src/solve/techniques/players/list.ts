// The players' techniques, which `steps` and hints know, and ratings and the generator do not.
import { AVOIDABLE_RECTANGLES } from "../uniqueness/avoidable.js";
import { RECTANGLES } from "../uniqueness/rectangles.js";
import { ALMOST_LOCKED } from "./almost-locked/entries.js";
import { COLOURINGS } from "./colouring.js";
import { EMPTY_RECTANGLE } from "./empty-rectangle.js";
import type { Entry } from "./entry.js";
import { FISH } from "./fish/finned.js";
import { GROUPED_CHAINS } from "./grouped-chains.js";
import { MEDUSAS } from "./medusa.js";
import { REMOTE_PAIR } from "./remote-pair.js";
import { W_WING } from "./w-wing.js";

export const PLAYERS: readonly Entry[] = /* @__PURE__ */ [
  // A line for each family's entries, in any order.
  ALMOST_LOCKED,
  COLOURINGS,
  MEDUSAS,
  GROUPED_CHAINS,
  RECTANGLES,
  AVOIDABLE_RECTANGLES,
  FISH,
  EMPTY_RECTANGLE,
  W_WING,
  REMOTE_PAIR,
].flat();
