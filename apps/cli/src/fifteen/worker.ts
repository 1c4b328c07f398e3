import {
  type Board,
  needsTables,
  type Outcome,
  type SolveOptions,
  solve,
  solveAll,
  type TableOptions,
} from "@puzzlestack/fifteen";

/** The fields of the memory through which the main thread and a search talk. */
export const SIGNAL = { stop: 0, lowerBound: 1, thousandNodes: 2 } as const;

export interface Task {
  /** All of one size. */
  readonly boards: readonly Board[];
  readonly options: Pick<SolveOptions, "goal" | "quick" | "metric" | "tables" | "team"> & Pick<TableOptions, "large">;
  /** Given if all the shortest solutions are wanted. */
  readonly limit: number | undefined;
  readonly seconds: number | undefined;
  /** The search ends after this many positions. */
  readonly maxNodes: number | undefined;
  readonly signals: Int32Array;
}

/** The same shared tables arrive as a new object with each task, and the library checks each object once. */
const tablesByKind = new Map<string, Uint8Array | undefined>();

export default function solveBoards({
  boards,
  options,
  limit,
  seconds,
  maxNodes = Number.POSITIVE_INFINITY,
  signals,
}: Task): Outcome[] {
  return boards.map((board) => {
    const kind = `${board.rows}x${board.columns} ${options.tables?.length} ${JSON.stringify(options.goal)}`;
    let nodes = 0;
    tablesByKind.set(kind, tablesByKind.get(kind) ?? options.tables);
    const deadline = Date.now() + 1000 * (seconds ?? Number.POSITIVE_INFINITY);
    // An easy board does without the tables that an earlier one fetched, so that its `nodes` are its own.
    const usesTables = options.tables && (options.team || needsTables(board, options));
    const { goal, metric, quick, team } = options;
    const given: SolveOptions = {
      goal,
      metric,
      tables: usesTables ? tablesByKind.get(kind) : undefined,
      shouldStop: () => Atomics.load(signals, SIGNAL.stop) === 1 || Date.now() > deadline || nodes >= maxNodes,
      onProgress(progress) {
        if (progress.stage !== "search") return;
        nodes = progress.nodes;
        signals.set([progress.lowerBound, nodes / 1000], SIGNAL.lowerBound);
      },
    };
    return limit
      ? solveAll(board, { ...given, limit })
      : solve(board, { ...given, quick, team, keepImproving: seconds !== undefined });
  });
}
