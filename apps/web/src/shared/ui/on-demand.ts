import { type Signal, signal } from "@preact/signals";
import { notify } from "./notices.js";

export interface OnDemand<Parts> {
  /** They are there once loaded. */
  readonly parts: Signal<Parts | undefined>;
  /** Gives nothing if they cannot be fetched, and tells the player so. */
  load(): Promise<Parts | undefined>;
}

/** A part of a page that is fetched when it is first wanted. `name` begins a sentence. */
export function onDemand<Parts>(name: string, fetchParts: () => Promise<Parts>): OnDemand<Parts> {
  const parts = signal<Parts | undefined>(undefined);
  const load = async (): Promise<Parts | undefined> => {
    try {
      parts.value = await fetchParts();
    } catch {
      notify("update", `${name} could not be loaded.`, { Reload: () => location.reload() });
    }
    return parts.value;
  };
  return { parts, load };
}
