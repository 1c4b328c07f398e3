import * as v from "valibot";
import { attempt } from "./attempt.js";
import type { Kind } from "./kinds.js";
import { keysUnder, read, write } from "./storage.js";

const BEST = v.object({
  version: v.literal(1),
  category: v.string(),
  assisted: v.boolean(),
  elapsed: v.number(),
  moves: v.number(),
  wins: v.number(),
});
export type Best = v.InferOutput<typeof BEST>;

function readBest(text = ""): Best | undefined {
  const data: unknown = attempt(() => JSON.parse(text));
  return v.is(BEST, data) ? data : undefined;
}

export const bests = (kind: Kind): Best[] =>
  keysUnder(`best.${kind}.`)
    .sort()
    .flatMap((key) => readBest(read(key)) ?? []);

/** Keeps the better of each figure, and returns what stood before. `wins` gives the new count from the old. */
function improve(key: string, result: Omit<Best, "version" | "wins">, wins: (old: number) => number): Best | undefined {
  const text = read(key);
  const old = readBest(text);
  if (text !== undefined && !old) write(`aside.${key}.${Date.now()}`, text);
  const [elapsed, moves] = (["elapsed", "moves"] as const).map((name) => Math.min(result[name], (old ?? result)[name]));
  write(key, JSON.stringify({ version: 1, ...result, elapsed, moves, wins: wins(old?.wins ?? 0) }));
  return old;
}

/** Counts a win. Returns whether it beats an earlier time. */
export function recordWin(kind: Kind, win: Omit<Best, "version" | "wins">): boolean {
  const old = improve(`best.${kind}.${win.category}.${win.assisted ? "assisted" : "solo"}`, win, (wins) => wins + 1);
  return old !== undefined && win.elapsed < old.elapsed;
}

/** Takes in a best from a backup, whose wins may be the same ones as those here. */
export function mergeBest(key: string, text: string): void {
  const best = readBest(text);
  if (best) improve(key, best, (wins) => Math.max(wins, best.wins));
}
