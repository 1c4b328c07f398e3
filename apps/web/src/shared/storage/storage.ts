// Everything that the site keeps, as texts by key. The database is mirrored in memory, so reading never waits.
import { signal } from "@preact/signals";
import { attempt } from "./attempt.js";
import { isInDatabase, send, waiting, waitingKeys } from "./outbox.js";
import { PREFIX, type Stray } from "./strays.js";

const mirror = new Map<string, string>();

/** Grows with each change, here or in another tab. */
export const storageRevision = signal(0);

/** Takes note of what the database holds, or is about to. */
export function remember(key: string, text: string | undefined): void {
  if (text === undefined) mirror.delete(key);
  else mirror.set(key, text);
  storageRevision.value = storageRevision.peek() + 1;
}

export function read(key: string): string | undefined {
  const change = waiting(key);
  if (change) return change.text;
  return isInDatabase(key) ? mirror.get(key) : (attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined);
}

/** `stray` is where the text comes from, which is discarded once the text has been read back. */
export function write(key: string, text: string | undefined, stray?: Stray): void {
  send(key, text, stray);
  if (isInDatabase(key)) remember(key, text);
}

export const remove = (key: string): void => write(key, undefined);

export function keysUnder(start: string): string[] {
  const local = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
  return [...new Set([...mirror.keys(), ...local, ...waitingKeys()])].filter(
    (key) => key.startsWith(start) && read(key) !== undefined,
  );
}

let hasAsked = false;

/** Asks the browser never to clear the site's storage by itself. Some ask the player, so it waits until there is work to lose. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
