// The worker that every visit loads, which is kept small: it deals and prints classic puzzles, and reads.
import { parseAll } from "@puzzlestack/sudoku";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { dealing } from "./dealing.js";

const api = {
  ...dealing,
  open(text: string, index: number): Opened<string> {
    const entries = [...parseAll(text)];
    const entry = entries[index];
    if (entry.status === "invalid") return { ...faultOf(entry.error), count: entries.length };
    return { found: entry.text, count: entries.length, notes: [] };
  },
};

export type Api = typeof api;
expose(api);
