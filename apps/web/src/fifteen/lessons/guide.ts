// How a person solves a board: a row at a time, then the last two rows a column at a time, then the last three tiles.
// The advice follows from the board alone, so no move can leave the guide behind.
import type { Board } from "@puzzlestack/fifteen";

/**
 * A line's last two tiles go in together: `park` puts the first in the second's home, `join` brings the second next to
 * it, and `turn` slides both in. `free` is `park` where the second would be shut in behind the first.
 */
const AIMS = ["place", "free", "park", "join", "turn", "circle"] as const;

export interface Advice {
  readonly aim: (typeof AIMS)[number];
  /** The tiles that are worked on: one, a pair, or the last three. */
  readonly tiles: readonly number[];
  /** Whether they finish a row, or a column of the last two rows. */
  readonly line: "row" | "column";
  /** The tile that is carried, and the square to which it goes. */
  readonly carried?: { readonly tile: number; readonly to: number };
  /** The tiles that are finished, and stay where they are. */
  readonly finished: readonly number[];
  /** The squares that the blank goes through, in the fewest moves that meet the aim. */
  readonly way: readonly number[];
}

/** The tiles in the groups in which they go home. A tile's home is the square before its number. */
function groupsOf({ rows, columns }: Board): number[][] {
  const groups: number[][] = [];
  const upper = (rows - 2) * columns;
  for (let last = columns; last <= upper; last += columns) {
    for (let tile = last - columns + 1; tile < last - 1; tile++) groups.push([tile]);
    groups.push([last - 1, last]);
  }
  for (let tile = upper + 1; tile < upper + columns - 1; tile++) groups.push([tile, tile + columns]);
  return [...groups, [upper + columns - 1, upper + columns, upper + 2 * columns - 1]];
}

function squaresBeside({ rows, columns }: Board, square: number): number[] {
  const column = square % columns;
  const sides = [column > 0 ? square - 1 : -1, column < columns - 1 ? square + 1 : -1];
  return [square - columns, square + columns, ...sides].filter((other) => other >= 0 && other < rows * columns);
}

/** The blank's square, and then those of the tiles that matter. */
type Places = readonly number[];

/** The blank's shortest way, round the `fixed` tiles, to places that will do. */
function findWay(
  board: Board,
  tiles: readonly number[],
  fixed: readonly number[],
  willDo: (places: Places) => boolean,
): number[] | undefined {
  const queue = [{ places: [0, ...tiles].map((tile) => board.tiles.indexOf(tile)), way: [] as number[] }];
  const seen = new Set([queue[0].places.join()]);
  for (const { places, way } of queue) {
    if (willDo(places)) return way;
    for (const to of squaresBeside(board, places[0])) {
      const next = places.map((place, at) => (at === 0 ? to : place === to ? places[0] : place));
      if (fixed.includes(board.tiles[to]) || seen.has(next.join())) continue;
      seen.add(next.join());
      queue.push({ places: next, way: [...way, to] });
    }
  }
  return undefined;
}

/** What to do next for the goal with the blank last. Nothing on a board that is solved, or that is found unsolvable. */
export function advise(board: Board): Advice | undefined {
  const groups = groupsOf(board);
  const done = groups.findIndex((group) => group.some((tile) => board.tiles[tile - 1] !== tile));
  if (done < 0) return undefined;
  const [tiles, finished] = [groups[done], groups.slice(0, done).flat()];
  const [first, second] = tiles;
  const line = second === first + board.columns ? "column" : "row";
  const advice = (aim: Advice["aim"], way?: number[], carried?: Advice["carried"]): Advice | undefined =>
    way && { aim, tiles, line, carried, finished, way };
  const home = findWay(board, tiles, finished, (places) => tiles.every((tile, at) => places[at + 1] === tile - 1));
  if (tiles.length === 1) return advice("place", home, { tile: first, to: first - 1 });
  if (tiles.length === 3) return advice("circle", home);

  const [pocket, corner, inward] = [first - 1, second - 1, line === "row" ? board.columns : 1];
  const isParked = board.tiles[corner] === first;
  if ((home && home.length <= 2) || (isParked && board.tiles[corner + inward] === second)) return advice("turn", home);
  const joining = isParked && findWay(board, [second], [...finished, first], ([, at]) => at === corner + inward);
  if (joining) return advice("join", joining, { tile: second, to: corner + inward });
  // The blank can leave the pocket only by the square that is inward of it.
  const isShutIn = ([blank, , at]: Places): boolean => at === pocket || (blank === pocket && at === pocket + inward);
  const straight = findWay(board, [first], finished, ([, at]) => at === corner);
  const parking = findWay(board, tiles, finished, (places) => places[1] === corner && !isShutIn(places));
  return advice(parking?.length === straight?.length ? "park" : "free", parking, { tile: first, to: corner });
}

/** Whether a move has led away from the aim. Another way that is as short has not. */
export function isSetback(before: Advice, after: Advice): boolean {
  const stageOf = ({ aim }: Advice): number => AIMS.indexOf(aim === "free" ? "park" : aim);
  const gain =
    after.finished.length - before.finished.length ||
    stageOf(after) - stageOf(before) ||
    before.way.length - after.way.length;
  return gain <= 0;
}

/** The aim, and how to meet it. */
export function sayAdvice({ aim, tiles: [first, second, third], line }: Advice): [aim: string, how: string] {
  const isRow = line === "row";
  switch (aim) {
    case "place":
      return [
        `Bring ${first} home.`,
        `Move the blank to the side of ${first} that faces its home, slide ${first} into it, and repeat.`,
      ];
    case "park":
      return [
        `Park ${first} where ${second} belongs.`,
        `${isRow ? "A row's last two tiles" : "In the last two rows, a column's two tiles"} go in together. With ${first} home, ${second} could not get in.`,
      ];
    case "free":
      return [
        `Get ${second} clear, then park ${first} in its home.`,
        `Parked at once, ${first} would shut ${second} in. Circle them until they are apart.`,
      ];
    case "join":
      return [`Bring ${second} ${isRow ? "under" : "to the right of"} ${first}.`, `Leave ${first} where it is parked.`];
    case "turn":
      return [`Turn ${first} and ${second} in.`, `Take the blank to the home of ${first}, and the two slide in.`];
    case "circle":
      return [`Circle ${first}, ${second} and ${third} home.`, "The last three tiles need only go round."];
  }
}
