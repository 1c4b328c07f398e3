// The records, in IndexedDB: one store of texts by key, mirrored in memory so that reading never waits.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { attempt } from "./attempt.js";
import { forkOf, revisionOf } from "./revision.js";
import { STORAGE_NAME } from "./web-storage.js";

const STORE = "entries";
let connection: Promise<IDBPDatabase> | undefined;
/** Carries the keys that have changed. A text could arrive after a later one, so each tab reads that for itself. */
const otherTabs = attempt(() => new BroadcastChannel(`${STORAGE_NAME}.records`));

export const mirror = new Map<string, string>();
/** Grows with each change, here or in another tab. */
export const storageRevision = signal(0);

export function announce(): void {
  storageRevision.value = storageRevision.peek() + 1;
}

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB(STORAGE_NAME, 1, {
    upgrade: (made) => void made.createObjectStore(STORE),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

function remember(key: string, text: string | undefined): void {
  if (text === undefined) mirror.delete(key);
  else mirror.set(key, text);
}

export async function loadAll(): Promise<void> {
  const { store, done } = (await connect()).transaction(STORE);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  mirror.clear();
  for (const [index, key] of keys.entries()) remember(String(key), texts[index]);
  announce();
}

async function reload(key: string): Promise<void> {
  const { store, done } = (await connect()).transaction(STORE);
  const [text] = await Promise.all([store.get(key), done]);
  remember(key, text);
}

export function followOtherTabs(): void {
  // A mirror that falls behind loses nothing, since each write looks at the database itself.
  otherTabs?.addEventListener("message", ({ data }) => reload(data).then(announce, () => {}));
}

export interface Write {
  readonly key: string;
  /** Nothing, for a deletion. */
  readonly text: string | undefined;
  /** The revisions that the writer has seen or made, and so may replace. */
  readonly bases: readonly string[];
  /** Names its fork, so that the same write made twice forks once. */
  readonly id: string;
}

/** Whether it changes only what is no work, such as a clock. */
export const holdsNoWork = ({ key, text, bases }: Write): boolean =>
  bases.every((base) => base === revisionOf(key, text));

/** A write over a revision that it has not seen forks, if it holds work of its own, and otherwise gives way. */
export function verdictOn(write: Write, held: string | undefined): "write" | "fork" | "skip" {
  const { key, text, bases } = write;
  if (held === undefined || bases.includes(revisionOf(key, held))) return "write";
  if (text === undefined) return "skip";
  if (revisionOf(key, text) === revisionOf(key, held)) return "write";
  return holdsNoWork(write) ? "skip" : "fork";
}

/** Where a write that another tab has made for this one has gone. */
export async function locate({ key, id }: Write): Promise<string> {
  await Promise.all([key, forkOf(key, id)].map(reload));
  return mirror.has(forkOf(key, id)) ? forkOf(key, id) : key;
}

/** Compares and writes in one transaction. Returns the key under which the writer goes on. */
export async function commit(write: Write): Promise<string> {
  const { store, done } = (await connect()).transaction(STORE, "readwrite");
  const work = async (): Promise<{ key: string; texts: Map<string, string | undefined> }> => {
    const held: string | undefined = await store.get(write.key);
    const texts = new Map([[write.key, held]]);
    const verdict = verdictOn(write, held);
    const key = verdict === "fork" ? forkOf(write.key, write.id) : write.key;
    if (verdict === "fork") texts.set(key, await store.get(key));
    if (verdict === "write" || (verdict === "fork" && texts.get(key) === undefined)) {
      texts.set(key, write.text);
      await (write.text === undefined ? store.delete(key) : store.put(write.text, key));
    }
    return { key, texts };
  };
  const [{ key, texts }] = await Promise.all([work(), done]);
  for (const [each, text] of texts) remember(each, text);
  otherTabs?.postMessage(key);
  return key;
}
