// The worker that every visit loads, which is kept small: it deals classic puzzles, and reads.
import { generateClassic, parseAll, type Size } from "@puzzlestack/sudoku";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { dealingBy } from "./new-game/dealing.js";

const api = {
  ...dealingBy((options) => generateClassic({ ...options, size: options.size as Size })),
  open(text: string, index: number): Opened<string> {
    const entries = [...parseAll(text)];
    const entry = entries[index];
    if (entry.status === "invalid") return { ...faultOf(entry.error), count: entries.length };
    return { found: entry.text, count: entries.length, notes: [] };
  },
};

export type Api = typeof api;
expose(api);
