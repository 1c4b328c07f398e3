// One file of everything that the site keeps, and its way back in. Importing only ever adds.
import * as v from "valibot";
import { attempt } from "./attempt.js";
import { mergeBest } from "./bests.js";
import { readSave, type Save } from "./format.js";
import { newKey, savedGames } from "./games.js";
import { KINDS } from "./kinds.js";
import { reloadSettings } from "./setting.js";
import { keysUnder, read, write } from "./storage.js";

const HEADER = { format: "puzzlestack-backup", version: 1 } as const;
const TOPICS = ["game.", "picture.", "solve.", "best.", "setting.", "aside."];
const BACKUP = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  entries: v.record(
    v.pipe(
      v.string(),
      v.check((key) => TOPICS.some((topic) => key.startsWith(topic))),
    ),
    v.string(),
  ),
});

export const looksLikeBackup = (text: string): boolean => /^\s*\{[^{]*"puzzlestack-backup"/.test(text.slice(0, 200));

export const backUp = (): string =>
  JSON.stringify({ ...HEADER, entries: Object.fromEntries(TOPICS.flatMap(keysUnder).map((key) => [key, read(key)])) });

/** Whether `later` is the game of `earlier`, with the same moves or more after them. */
function goesOnFrom(later: Save, earlier: Save): boolean {
  const { puzzle, moves } = earlier.game;
  return (
    later.game.puzzle === puzzle &&
    later.title === earlier.title &&
    JSON.stringify(later.game.moves.slice(0, moves.length)) === JSON.stringify(moves)
  );
}

/** Returns whether it was new here. */
function addGame(key: string, text: string): boolean {
  const kind = KINDS.find((each) => key.startsWith(`game.${each}.`));
  const { save } = readSave(text);
  if (!kind) return false;
  const isHere = savedGames(kind).some(
    (held) =>
      held.text === text ||
      // Copies of a board may all have the same moves, and are still so many boards.
      (save && held.save && (save.family === undefined || held.key.startsWith(key)) && goesOnFrom(held.save, save)),
  );
  if (isHere) return false;
  const freeKey = read(key) === undefined ? key : `${key}+${newKey(kind)}`;
  write(freeKey, save ? JSON.stringify({ ...save, disposable: undefined }) : text);
  return true;
}

/** Returns how many games were added and how many were here already, or nothing if the file cannot be read. */
export function restoreBackup(text: string): { added: number; known: number } | undefined {
  const data: unknown = attempt(() => JSON.parse(text));
  if (!v.is(BACKUP, data)) return undefined;
  const games = { added: 0, known: 0 };
  for (const [key, entry] of Object.entries(data.entries)) {
    if (key.startsWith("game.")) games[addGame(key, entry) ? "added" : "known"]++;
    else if (read(key) === undefined) write(key, entry);
    else if (key.startsWith("best.")) mergeBest(key, entry);
  }
  reloadSettings();
  return games;
}
