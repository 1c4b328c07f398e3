// Local storage, which is written before a move's event returns. What it refuses is kept in memory for this visit.
import { signal } from "@preact/signals";
import { dismiss, notify } from "../ui/notices.js";

const PREFIX = "puzzlestack.";
const unsaved = new Map<string, string>();
export const storageFault = signal<string | undefined>(undefined);

/** Even naming a storage throws where it is blocked. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const read = (key: string): string | undefined =>
  unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;

export const warnOfStorage = (): void =>
  notify(
    "storage",
    `Not saved: this browser's storage ${storageFault.peek()}, or export the game from More. You can play on.`,
  );

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    if (unsaved.size > 0) return;
    storageFault.value = undefined;
    dismiss("storage");
  } catch (error) {
    unsaved.set(key, text);
    if (storageFault.peek()) return;
    storageFault.value =
      (error as Error).name === "QuotaExceededError"
        ? "is full. Delete some saved games"
        : "is blocked. Allow site data";
    warnOfStorage();
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysUnder(start: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])].filter((key) =>
    key.startsWith(start),
  );
}
