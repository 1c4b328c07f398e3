// Groups of squares that hang together by their edges.
import { pairsApart, range, SIDE_BY_SIDE } from "../../model/rules/rule.js";

const tables = new Map<number, number[][]>();

/** For each square, those that share an edge with it. */
export function neighboursIn(size: number): readonly (readonly number[])[] {
  const known = tables.get(size);
  if (known) return known;
  const table = range(size * size).map((): number[] => []);
  for (const [one, other] of pairsApart(size, SIDE_BY_SIDE)) {
    table[one].push(other);
    table[other].push(one);
  }
  tables.set(size, table);
  return table;
}

/** The squares that can be reached from one without leaving its group. */
export function pieceAt(groups: readonly number[], square: number, size: number): number[] {
  const neighbours = neighboursIn(size);
  const piece = [square];
  for (const each of piece)
    for (const next of neighbours[each]) if (groups[next] === groups[square] && !piece.includes(next)) piece.push(next);
  return piece;
}
