// Every shortest solution. The tuned search skips runs of moves that others duplicate, so it cannot list them. But it
// can tell whether a position is still on a shortest way, and a plain walk over those positions misses none.
import { type Board, MOVES, movingTile, slide } from "../../model/board.js";
import { type Metric, reachOf, turnsOf } from "../../model/metric.js";

/** A solution of `moves` moves, for a board that has no shorter one, or `undefined`. */
export type Prover = (board: Board, moves: number) => string | undefined;

function* turnsFrom(board: Board, metric: Metric): Generator<string> {
  for (const move of MOVES) {
    let from = movingTile(board, board.tiles.indexOf(0), move);
    for (let slid = 1; from >= 0 && slid <= reachOf(metric); slid++, from = movingTile(board, from, move))
      yield move.repeat(slid);
  }
}

/** Yields each solution that is as short as `shortest`, once. */
export function* walkShortest(start: Board, shortest: string, metric: Metric, prove: Prover): Generator<string> {
  /** For positions known to be on a shortest way, the moves left. Any other has the most that it is known to exceed, negated. */
  const known = new Map<string, number>();
  const learn = (from: Board, solution: string): void => {
    const turns = turnsOf(solution, metric);
    let board = from;
    for (const [made, turn] of [...turns, ""].entries()) {
      known.set(board.tiles.join(), turns.length - made);
      board = slide(board, turn);
    }
  };
  const isOnWay = (board: Board, left: number): boolean => {
    const key = board.tiles.join();
    const fact = known.get(key);
    if (fact !== undefined && (fact >= 0 || -fact >= left)) return fact === left;
    const solution = prove(board, left);
    if (solution !== undefined) learn(board, solution);
    else if (left > 0) known.set(key, -left);
    return solution !== undefined;
  };
  learn(start, shortest);
  const stack = [{ board: start, letters: "", left: turnsOf(shortest, metric).length }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { board, letters, left } = top;
    if (!isOnWay(board, left)) continue;
    if (left === 0) yield letters;
    for (const turn of left === 0 ? [] : [...turnsFrom(board, metric)].reverse())
      stack.push({ board: slide(board, turn), letters: letters + turn, left: left - 1 });
  }
}
