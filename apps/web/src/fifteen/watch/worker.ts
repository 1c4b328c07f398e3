import { type Board, compare, type SearchReport } from "@puzzlestack/fifteen";
import { expose } from "comlink";

let rows: Iterator<SearchReport, undefined> | undefined;

const api = {
  /** Returns how many rows there will be. */
  begin(board: Board, goal: Board): number {
    const comparison = compare(board, { goal });
    rows = comparison[Symbol.iterator]();
    return comparison.length;
  },
  nextRow: (): SearchReport | undefined => rows?.next().value,
};

export type LabApi = typeof api;
expose(api);
