// Local and session storage, which answer at once but are small, and may be blocked.

import { embed } from "../session/address.js";
import { attempt } from "./attempt.js";
import { hashOf } from "./revision.js";

/** Names the database and all else that is stored. Embedded puzzles keep theirs apart from the site's own. */
export const STORAGE_NAME = embed ? "puzzlestack-embed" : "puzzlestack";
export const PREFIX = `${STORAGE_NAME}.`;

export const siteStorage: Storage | undefined = attempt(() => localStorage);
export const tabStorage: Storage | undefined = attempt(() => sessionStorage);

/** An item, named without the prefix. */
export interface Item {
  readonly name: string;
  readonly text: string;
  /** Removes it, unless another tab has changed it since. */
  readonly discard: () => void;
}

export const getItem = (area: Storage | undefined, name: string): string | undefined =>
  attempt(() => area?.getItem(PREFIX + name)) ?? undefined;

const itemAt = (area: Storage | undefined, name: string, text: string): Item => ({
  name,
  text,
  discard: () => void (getItem(area, name) === text && area?.removeItem(PREFIX + name)),
});

/** Throws if it is refused. Without a text, it removes the item. */
export function setItem(area: Storage | undefined, name: string, text: string | undefined): Item {
  if (!area) throw new Error("storage is blocked.");
  if (text === undefined) area.removeItem(PREFIX + name);
  else area.setItem(PREFIX + name, text);
  return itemAt(area, name, text ?? "");
}

export const namesUnder = (area: Storage | undefined, start: string): string[] =>
  (attempt(() => Object.keys(area ?? {})) ?? [])
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => name.slice(PREFIX.length));

export const itemsUnder = (area: Storage | undefined, start: string): Item[] =>
  namesUnder(area, start).flatMap((name) => {
    const text = getItem(area, name);
    return text === undefined ? [] : [itemAt(area, name, text)];
  });

// A frame's game goes with its address, so that it is there at the next visit, and two frames on a page keep their own.
const currentArea = embed ? siteStorage : tabStorage;
const currentName = (name: string): string => `current.${name}${embed ? `.${hashOf(embed.choice)}` : ""}`;

/** The key of the record that this tab has open for a puzzle or a kind of draft. */
export const currentKey = (name: string): string | undefined => getItem(currentArea, currentName(name));
export const setCurrent = (name: string, key: string): void =>
  void attempt(() => setItem(currentArea, currentName(name), key));

export function moveCurrent(from: string, to: string): void {
  for (const { name, text } of itemsUnder(currentArea, "current."))
    if (text === from) attempt(() => setItem(currentArea, name, to));
}
