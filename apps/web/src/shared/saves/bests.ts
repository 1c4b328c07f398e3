import * as v from "valibot";
import type { Kind } from "../kinds.js";
import { attempt, keysUnder, read, write } from "./storage.js";

const BEST = v.object({
  version: v.literal(1),
  category: v.string(),
  assisted: v.boolean(),
  elapsed: v.number(),
  moves: v.number(),
  wins: v.number(),
});
export type Best = v.InferOutput<typeof BEST>;

function bestAt(key: string): Best | undefined {
  const data: unknown = attempt(() => JSON.parse(read(key) ?? ""));
  return v.is(BEST, data) ? data : undefined;
}

export const bests = (kind: Kind): Best[] =>
  keysUnder(`best.${kind}.`)
    .sort()
    .flatMap((key) => bestAt(key) ?? []);

/** Counts a win. Returns whether it beats an earlier time. */
export function recordWin(kind: Kind, win: Omit<Best, "version" | "wins">): boolean {
  const key = `best.${kind}.${win.category}.${win.assisted ? "assisted" : "solo"}`;
  const [text, old] = [read(key), bestAt(key)];
  if (text !== undefined && !old) write(`aside.${key}.${Date.now()}`, text);
  const [elapsed, moves] = [
    Math.min(win.elapsed, old?.elapsed ?? win.elapsed),
    Math.min(win.moves, old?.moves ?? win.moves),
  ];
  write(key, JSON.stringify({ version: 1, ...win, elapsed, moves, wins: (old?.wins ?? 0) + 1 }));
  return old !== undefined && win.elapsed < old.elapsed;
}
