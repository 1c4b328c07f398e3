// The saved games. Each has a key of its own, so one that cannot be read is never in the way of another.

import { embed } from "../session/address.js";
import { type Reading, readSave, type Save } from "./format.js";
import { KINDS, type Kind } from "./kinds.js";
import { newId } from "./revision.js";
import { keysUnder, read, remove } from "./storage.js";
import { currentKey } from "./web-storage.js";

export type Stored = Reading & { readonly key: string; readonly text: string };

/** How many dealt games of each puzzle are kept once they are won, or if they are untouched. */
const SPARE_GAMES = 8;

const readings = new Map<string, Stored>();

export const newKey = (kind: Kind): string => `game.${kind}.${newId()}`;

/** The same object for as long as the text is the same. */
export function storedAt(key: string): Stored | undefined {
  const text = read(key);
  if (text === undefined) readings.delete(key);
  else if (readings.get(key)?.text !== text) readings.set(key, { key, text, ...readSave(text) });
  return readings.get(key);
}

/** The latest first. */
export function savedGames(kind: Kind): Stored[] {
  return keysUnder(`game.${kind}.`)
    .flatMap((key) => storedAt(key) ?? [])
    .sort((one, other) => (other.save?.updated ?? 0) - (one.save?.updated ?? 0));
}

/** The copies of one board, the oldest first. */
export function familyOf(kind: Kind, family: string | undefined): { key: string; save: Save }[] {
  return (family === undefined ? [] : savedGames(kind))
    .flatMap(({ key, save }) => (save && save.family === family ? [{ key, save }] : []))
    .sort((one, other) => (one.key < other.key ? -1 : 1));
}

/** The unfinished games that a person has played in or brought, the latest first. One copy of a board stands for all. */
export function gamesUnderWay(): { key: string; save: Save }[] {
  const games = KINDS.flatMap(savedGames)
    .flatMap(({ key, save }) => (save ? { key, save } : []))
    .sort((one, other) => other.save.updated - one.save.updated);
  const passed = new Set(games.flatMap(({ key, save }) => (save.isWon ? (save.family ?? key) : [])));
  return games.filter(({ key, save: { family = key, disposable, game } }) => {
    if (passed.has(family) || (disposable && game.moves.length === 0)) return false;
    passed.add(family);
    return true;
  });
}

/** The game that this tab was playing, or else the latest. In a frame, the latest may be another site's. */
export function currentSave(kind: Kind): Stored | undefined {
  const key = currentKey(kind);
  return (key ? storedAt(key) : undefined) ?? (embed ? undefined : savedGames(kind).at(0));
}

/** Nothing that a person typed, edited, copied or imported is `disposable`. */
export function dropOldGames(kind: Kind): void {
  const spare = savedGames(kind).filter(({ save }) => save?.disposable && (save.isWon || save.game.moves.length === 0));
  for (const { key } of spare.slice(SPARE_GAMES)) remove(key);
}
