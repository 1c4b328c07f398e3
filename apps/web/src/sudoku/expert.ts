// The expert board, whose code is loaded when it is first switched on.
import { computed, effect, signal } from "@preact/signals";
import { notify } from "../shared/ui/notices.js";
import { walk } from "./assist.js";
import { draft } from "./draft.js";
import { isExpert } from "./settings.js";

const parts = signal<typeof import("./expert/parts.js") | undefined>(undefined);

async function load(): Promise<void> {
  try {
    parts.value = await import("./expert/parts.js");
  } catch {
    notify("update", "The expert board could not be loaded.", { Reload: () => location.reload() });
  }
}

effect(() => {
  if (isExpert.value) void load();
});

/** Its parts, while it is on and the board shows the player's own game. */
export const expert = computed(() => (isExpert.value && !draft.value && !walk.value ? parts.value : undefined));
