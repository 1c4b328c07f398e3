import { Int32Stack } from "@puzzlestack/stack";
import { type Board, MOVES, movingTile } from "../../../model/board.js";
import { homesOf } from "../../../model/goals.js";
import type { Estimate } from "../problem.js";

export const MOST_PATTERN_SQUARES = 25;
const UNSEEN = 255;

/** The squares of some tiles, as the digits of one number. The first tile's is the lowest. */
function placingOf(members: readonly number[], squareOf: readonly number[]): number {
  let placing = 0;
  for (let member = members.length - 1; member >= 0; member--)
    placing = placing * squareOf.length + squareOf[members[member]];
  return placing;
}

/**
 * For each placing of the blank and a group of tiles, the fewest moves of those tiles that bring them all home. The
 * other tiles look alike, and move for free. The search goes out from the goal, a move of the group at a time.
 */
function tableFor(goal: Board, members: readonly number[]): Uint8Array {
  const count = goal.tiles.length;
  const table = new Uint8Array(count ** members.length).fill(UNSEEN);
  const neighbours = goal.tiles.map((_, blank) =>
    MOVES.map((move) => movingTile(goal, blank, move)).filter((square) => square >= 0),
  );
  /** The worth of the digit that holds a square, or 0 if no tile of the group is on it. */
  const digitOf = (placing: number, square: number): number => {
    for (let worth = count; worth < table.length; worth *= count)
      if (((placing / worth) | 0) % count === square) return worth;
    return 0;
  };
  let level = Int32Stack.from([placingOf(members, homesOf(goal))]);
  for (let moves = 0; !level.isEmpty(); moves++) {
    const nextLevel = new Int32Stack();
    while (!level.isEmpty()) {
      const placing = level.pop();
      if (table[placing] !== UNSEEN) continue;
      table[placing] = moves;
      const blank = placing % count;
      for (const square of neighbours[blank]) {
        const worth = digitOf(placing, square);
        const next = placing + (square - blank) + (blank - square) * worth;
        if (table[next] === UNSEEN) (worth === 0 ? level : nextLevel).push(next);
      }
    }
    level = nextLevel;
  }
  return table;
}

/** Pattern tables, after Korf and Felner. No tile is in two groups, so no move is counted twice, and their counts add up. */
export function pattern(goal: Board): Estimate {
  const { rows, columns } = goal;
  const groupSize = rows * columns <= 16 ? 4 : 3;
  const ungrouped = goal.tiles.filter((tile) => tile !== 0);
  const groups: { members: number[]; table: Uint8Array }[] = [];
  while (ungrouped.length > 0) {
    const members = [0, ...ungrouped.splice(0, groupSize)];
    groups.push({ members, table: tableFor(goal, members) });
  }
  return (tiles) => {
    const squareOf = homesOf({ rows, columns, tiles });
    return groups.reduce((moves, { members, table }) => moves + table[placingOf(members, squareOf)], 0);
  };
}
