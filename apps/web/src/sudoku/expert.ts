// The expert board, whose code is loaded when it is first switched on.
import { computed, effect } from "@preact/signals";
import { onDemand } from "../shared/ui/on-demand.js";
import { draft } from "./editor/draft.js";
import { walk } from "./play/assist.js";
import { isExpert } from "./settings.js";

const { parts, load } = onDemand("The expert board", () => import("./expert/parts.js"));

effect(() => {
  if (isExpert.value) void load();
});

/** Its parts, while it is on and the board shows the player's own game. */
export const expert = computed(() => (isExpert.value && !draft.value && !walk.value ? parts.value : undefined));
