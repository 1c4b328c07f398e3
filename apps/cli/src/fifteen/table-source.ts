// Which tables a run uses: none until a board needs them, then the small ones, and the standard ones once they pay.
import { type Board, needsTables, SMALL_TABLE_NODES } from "@puzzlestack/fifteen";
import type { SolveArguments } from "./options.js";
import { hasTables, loadTables, type Tier } from "./table-cache.js";

/** A batch that has come this far is likely to go on. */
const LONG_BATCH = 25;
/** A time limit this long is worth building the standard tables for. */
const LONG_SECONDS = 10;
/** About the positions that take as long as reading the standard tables from the cache. */
const READING_NODES = 1_000_000;

export interface Chosen {
  readonly tables?: Uint8Array;
  /** After this many positions, the board is better started again with {@link TableSource.better}. */
  readonly maxNodes?: number;
}

export class TableSource {
  readonly #args: SolveArguments;
  readonly #loaded = new Map<string, Promise<Uint8Array>>();
  /** For each size, the boards since the first that needed tables. */
  readonly #counts = new Map<string, number>();

  constructor(args: SolveArguments) {
    this.#args = args;
  }

  #load(board: Board, tier: Tier): Promise<Uint8Array> {
    const key = `${board.rows}x${board.columns} ${tier}`;
    const loading = this.#loaded.get(key) ?? loadTables(board, tier, this.#args.goal);
    this.#loaded.set(key, loading);
    return loading;
  }

  async first(board: Board): Promise<Chosen> {
    const { goal, quick, all, metric, "large-tables": large, "time-limit": seconds } = this.#args;
    const size = `${board.rows}x${board.columns}`;
    const count = this.#counts.get(size) ?? 0;
    if (metric === "multi" || (count === 0 && !needsTables(board, { goal, quick, large }))) return {};
    this.#counts.set(size, count + 1);
    if (large) return { tables: await this.#load(board, "large") };
    const isCached = hasTables(board, "standard", goal);
    // A second start would overrun a time limit, and a list of solutions cannot be cut short for one.
    const startsOnce = seconds !== undefined || all;
    if (count >= LONG_BATCH || (startsOnce && isCached) || (seconds ?? 0) >= LONG_SECONDS) return this.better(board);
    const patience = isCached ? READING_NODES : SMALL_TABLE_NODES;
    const maxNodes = startsOnce ? undefined : patience;
    return { tables: await this.#load(board, "small"), maxNodes };
  }

  async better(board: Board): Promise<Chosen> {
    return { tables: await this.#load(board, "standard") };
  }
}
