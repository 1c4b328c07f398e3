// Takes in a record from elsewhere: a backup, or where an earlier release kept it. No work that is here is replaced.
import * as v from "valibot";
import { attempt } from "./attempt.js";
import { allHelp, isSameTitle, readSave, type Save } from "./format.js";
import { savedGames } from "./games.js";
import { KINDS } from "./kinds.js";
import { forkOf, hashOf, revisionOf, rootOf, topicOf } from "./revision.js";
import { keysUnder, read, write } from "./storage.js";

export type Merged = "added" | "advanced" | "known";

/** The record here that stands for the same work, if any, and whether the newcomer is further on. */
type Match = { readonly key: string; readonly isBehind: boolean } | undefined;

/** Whether `later` is the game of `earlier`, with the same moves or more after them. */
function goesOnFrom(later: Save, earlier: Save): boolean {
  const { puzzle, moves } = earlier.game;
  return (
    later.game.puzzle === puzzle &&
    isSameTitle(later.title, earlier.title) &&
    JSON.stringify(later.game.moves.slice(0, moves.length)) === JSON.stringify(moves)
  );
}

function matchGame(key: string, save: Save, isFree: (key: string) => boolean): Match {
  const kind = KINDS.find((each) => key.startsWith(`game.${each}.`));
  const isKin = (other: string): boolean => rootOf(other) === rootOf(key);
  const nearness = (other: string): number => Number(isKin(other)) + Number(other === key);
  const games = (kind ? savedGames(kind) : [])
    // Copies of a board may all have the same moves, and are still so many boards.
    .flatMap((held) => {
      const isLoose =
        save.family === undefined && held.save?.family === undefined && held.save?.picture === save.picture;
      return held.save && isFree(held.key) && (isKin(held.key) || isLoose) ? [{ key: held.key, held: held.save }] : [];
    })
    .sort((one, other) => nearness(other.key) - nearness(one.key));
  const ahead = games.find(({ held }) => goesOnFrom(held, save));
  if (ahead) {
    const { game, updated } = ahead.held;
    const isRedone = game.moves.length === save.game.moves.length && game.cursor !== save.game.cursor;
    return { key: ahead.key, isBehind: isRedone && save.updated > updated };
  }
  const behind = games.find(({ held }) => goesOnFrom(save, held));
  return behind && { key: behind.key, isBehind: true };
}

const hasResult = (text: string): boolean =>
  v.is(
    v.object({ result: v.object({}) }),
    attempt(() => JSON.parse(text)),
  );

function matchOf(key: string, text: string, isFree: (key: string) => boolean): Match {
  const [topic, held] = [topicOf(key), read(key)];
  const { save } = topic === "game" ? readSave(text) : {};
  if (save) return matchGame(key, save, isFree);
  if (topic === "solve" && held !== undefined && hasResult(held) !== hasResult(text))
    return { key, isBehind: hasResult(text) };
  const twin = keysUnder(topic === "draft" ? key.slice(0, key.lastIndexOf(".") + 1) : rootOf(key)).find(
    (other) => revisionOf(other, read(other)) === revisionOf(key, text),
  );
  return twin === undefined ? undefined : { key: twin, isBehind: false };
}

/** Help that was used here still counts, and so does a win. */
function advanced(text: string, held: string): string {
  const [{ save }, { save: earlier }] = [readSave(text), readSave(held)];
  if (!save || !earlier) return text;
  const [assisted, scored] = [save.assisted || earlier.assisted, save.scored || earlier.scored];
  const help = allHelp(earlier.help, save.help);
  return JSON.stringify({ ...save, assisted, help, scored, family: save.family ?? earlier.family });
}

/** Gives the game here the further moves of a file of one game, if it is the same game. */
export function bringForward(save: Save): void {
  const match = matchGame(`game.${save.kind}.`, save, () => true);
  const text = JSON.stringify({ ...save, photo: undefined, disposable: undefined });
  if (match?.isBehind) write(match.key, advanced(text, read(match.key) ?? ""));
}

/** `source` has the keys of all that comes with it, which are other records. `discard` is called once this one is safe. */
export function merge(key: string, text: string, source: ReadonlySet<string>, discard?: () => void): Merged {
  const match = matchOf(key, text, (other) => other === key || !source.has(other));
  const held = read(match?.key ?? key);
  if (!match || held === undefined) {
    write(held === undefined ? key : forkOf(key, hashOf(text)), text, discard);
    return "added";
  }
  // What stands for it may itself be waiting for room.
  if (match.isBehind || discard) write(match.key, match.isBehind ? advanced(text, held) : held, discard);
  return match.isBehind ? "advanced" : "known";
}

/**
 * Gives a saved game a new form, along with those that `batch` names. If another game here has that form already, the
 * two become one. `onSafe` is called once it is stored.
 */
export function rewrite(key: string, text: string, batch: ReadonlySet<string>, onSafe: () => void): void {
  const [before, match] = [read(key), matchOf(key, text, (other) => !batch.has(other))];
  const held = match && read(match.key);
  const dropOwn = (): void => {
    if (read(key) === before) write(key, undefined);
    onSafe();
  };
  if (!match || held === undefined) write(key, text, onSafe);
  else write(match.key, match.isBehind ? advanced(text, held) : held, dropOwn);
}
