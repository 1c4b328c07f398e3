// Changes on their way to the browser's storage. One that is refused stays here, and is tried until it is taken.
import { signal } from "@preact/signals";
import { load, store } from "./database.js";
import { PREFIX, type Stray, stash } from "./strays.js";

const RETRY_MS = 2000;

interface Change {
  /** Nothing, for a deletion. */
  readonly text: string | undefined;
  /** Copies that are kept until this has been read back. */
  readonly strays: Stray[];
  fault?: "full" | "blocked";
}

const changes = new Map<string, Change>();
let isSending = false;
/** A hidden page may be gone before the database answers, so its changes are stashed too. */
let isLeaving = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Why something is not saved, for as long as that is so. */
export const storageFault = signal<Change["fault"]>(undefined);
/** Carries `[key, text]` to the other tabs. */
export const otherTabs = new BroadcastChannel("puzzlestack");

/** Settings and bests are small, and are needed before the database can answer. */
export const isInDatabase = (key: string): boolean => /^(game|picture|solve)\./.test(key);
export const waitingKeys = (): string[] => [...changes.keys()];
export const waiting = (key: string): Pick<Change, "text"> | undefined => changes.get(key);

function writeLocally(key: string, text: string | undefined): void {
  if (text === undefined) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

async function deliver(key: string, change: Change): Promise<void> {
  const { text, strays } = change;
  try {
    if (isInDatabase(key)) {
      await store(key, text);
      if (strays.length > 0 && (await load(key)) !== text) throw new Error("the copy differs.");
      otherTabs.postMessage([key, text]);
    } else writeLocally(key, text);
    for (const stray of strays) stray.discard();
    if (changes.get(key) === change) changes.delete(key);
  } catch (error) {
    change.fault = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

function report(): void {
  storageFault.value = [...changes.values()].find(({ fault }) => fault)?.fault;
  clearTimeout(retry);
  if (changes.size > 0) retry = setTimeout(sendAll, RETRY_MS);
}

/** One round at a time, so that quick moves in a large game are written once, not once each. */
async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  const tried = new Set<Change>();
  for (;;) {
    const round = [...changes].filter(([, change]) => !tried.has(change));
    if (round.length === 0) break;
    for (const [, change] of round) tried.add(change);
    await Promise.all(round.map(([key, change]) => deliver(key, change)));
  }
  isSending = false;
  report();
}

function stashChange(key: string, { text, strays }: Change): void {
  if (text === undefined || strays.some((stray) => stray.text === text)) return;
  const stray = stash(key, text);
  if (!stray) return;
  // An earlier stash may lie in the other storage, where the next visit would take it for a second game.
  for (const earlier of strays) if (earlier.isStashed) earlier.discard();
  strays.push(stray);
}

export function send(key: string, text: string | undefined, stray?: Stray): void {
  const strays = [...(changes.get(key)?.strays ?? []), ...(stray ? [stray] : [])];
  // What a player deletes must not come back from a copy, and may be what fills the storage.
  if (text === undefined) for (const each of strays.splice(0)) each.discard();
  const change = { text, strays, fault: changes.get(key)?.fault };
  changes.set(key, change);
  if (isLeaving) stashChange(key, change);
  if (!isInDatabase(key)) void deliver(key, change);
  void sendAll();
}

export function setLeaving(mayClose: boolean): void {
  isLeaving = mayClose;
  if (isLeaving) for (const [key, change] of changes) stashChange(key, change);
}
