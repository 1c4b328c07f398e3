// The saved games. Each has a key of its own, so one that cannot be read is never in the way of another.
import type { Kind } from "../kinds.js";
import { type Reading, readSave } from "./format.js";
import { attempt, keysUnder, read, remove } from "./storage.js";

export type Stored = Reading & { readonly key: string; readonly text: string };

/** How many won or untouched games of each puzzle are kept. A game under way is kept until it is deleted. */
const SPARE_GAMES = 8;

export const newKey = (kind: Kind): string =>
  `game.${kind}.${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export function storedAt(key: string): Stored | undefined {
  const text = read(key);
  return text === undefined ? undefined : { key, text, ...readSave(text) };
}

/** The latest first. */
export function savedGames(kind: Kind): Stored[] {
  return keysUnder(`game.${kind}.`)
    .flatMap((key) => storedAt(key) ?? [])
    .sort((one, other) => (other.save?.updated ?? 0) - (one.save?.updated ?? 0));
}

/** The game that this tab was playing, or else the latest. */
export function currentSave(kind: Kind): Stored | undefined {
  const key = attempt(() => sessionStorage.getItem(`puzzlestack.current.${kind}`));
  return (key ? storedAt(key) : undefined) ?? savedGames(kind).at(0);
}

export const setCurrent = (kind: Kind, key: string): void =>
  attempt(() => sessionStorage.setItem(`puzzlestack.current.${kind}`, key));

export function dropOldGames(kind: Kind): void {
  const spare = savedGames(kind).filter(({ save }) => save && (save.isWon || save.game.moves.length === 0));
  for (const { key } of spare.slice(SPARE_GAMES)) remove(key);
}
