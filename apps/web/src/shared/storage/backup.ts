// One file of everything that the site keeps, and its way back in. An import loses nothing that is here.
import * as v from "valibot";
import { attempt } from "./attempt.js";
import { mergeBest } from "./bests.js";
import { readSave } from "./format.js";
import { type Merged, merge } from "./merge.js";
import { draftsIn } from "./migrate.js";
import { isRecord } from "./revision.js";
import { reloadSettings } from "./setting.js";
import { keysUnder, read, write } from "./storage.js";

const HEADER = { format: "puzzlestack-backup", version: 2 } as const;
const TOPICS = ["game.", "draft.", "picture.", "solve.", "win.", "lesson.", "best.", "setting.", "aside."];
const BACKUP = v.object({
  format: v.literal(HEADER.format),
  // Version 1 has its drafts among the settings.
  version: v.picklist([1, HEADER.version]),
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

/** How many games were added, brought forward, or here already, and how many drafts were added. */
export type Restored = Record<Merged | "drafts", number>;

/** Returns nothing if the file cannot be read. */
export function restoreBackup(text: string): Restored | undefined {
  const data: unknown = attempt(() => JSON.parse(text));
  if (!v.is(BACKUP, data)) return undefined;
  const entries = new Map(Object.entries(data.entries));
  for (const { settings, drafts } of draftsIn(entries)) {
    for (const key of settings) entries.delete(key);
    for (const [key, draft] of drafts) entries.set(key, draft);
  }
  const source = new Set(entries.keys());
  const counts = { added: 0, advanced: 0, known: 0, drafts: 0 };
  for (const [key, entry] of entries) {
    if (key.startsWith("game.")) {
      const { save } = readSave(entry);
      counts[merge(key, save ? JSON.stringify({ ...save, disposable: undefined }) : entry, source)]++;
    } else if (isRecord(key)) {
      if (merge(key, entry, source) === "added" && key.startsWith("draft.")) counts.drafts++;
    } else if (read(key) === undefined) write(key, entry);
    else if (key.startsWith("best.")) mergeBest(key, entry);
  }
  reloadSettings();
  return counts;
}
