// Remote pair: along a path of squares with the same two digits, the digits alternate.
import { digitsOf } from "../../../model/digits.js";
import { candidateAt, sees } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Step, tell } from "../step.js";
import { sayDigits, sayRemoved, saySquares } from "../words.js";

/** Two squares are a naked pair. */
const SHORTEST = 4;

/** A shortest path from a square to each other one of the same two digits that it is joined to. */
function pathsFrom({ grid, candidates }: Position, start: number): number[][] {
  const paths = new Map([[start, [start]]]);
  for (const [square, path] of paths)
    for (const peer of grid.peers[square])
      if (candidates[peer] === candidates[start] && !paths.has(peer)) paths.set(peer, [...path, peer]);
  return [...paths.values()];
}

export function* remotePairs(position: Position): Generator<Step> {
  const { grid, candidates } = position;
  const paths = position.squaresWith(2).flatMap((start) => pathsFrom(position, start));
  for (const path of paths.sort((one, other) => one.length - other.length)) {
    const [first, last] = [path[0], path[path.length - 1]];
    if (path.length < SHORTEST || path.length % 2 === 1 || last < first) continue;
    const pair = candidates[first];
    const losers = grid.peers[first].filter((peer) => sees(grid, peer, last));
    const eliminations = candidatesIn(position, losers, pair);
    if (eliminations.length === 0) continue;
    const digits = digitsOf(pair);
    yield tell(position, "remote pair", { eliminations }, () => ({
      squares: path,
      candidates: candidatesIn(position, path, pair),
      links: path.slice(1).map((square, at) => ({
        from: candidateAt(grid, path[at], digits[at % 2]),
        to: candidateAt(grid, square, digits[at % 2]),
        strong: false,
      })),
      where: `Look at the squares whose notes are just ${sayDigits(pair)}.`,
      text: `${saySquares(position, path)} are each ${sayDigits(pair, "or")}, and each sees the next, so the two digits take turns. The ends, ${saySquares(position, [first, last])}, differ and hold both digits between them, so ${sayRemoved(eliminations)}.`,
    }));
  }
}
