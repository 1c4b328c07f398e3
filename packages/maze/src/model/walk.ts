// The walks that one turn of a game can make. Each is empty when a wall is in the way.
import { DIRECTIONS, type Direction, isOpen, isSame, type Maze, neighbour, type Square } from "./maze.js";

/** Along one row and one column to a square, in whichever order is open. */
export function walkTo(maze: Maze, from: Square, to: Square): Direction[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const upright = Array<Direction>(Math.abs(down)).fill(down > 0 ? "down" : "up");
  const level = Array<Direction>(Math.abs(across)).fill(across > 0 ? "right" : "left");
  return [upright.concat(level), level.concat(upright)].find((walk) => canWalk(maze, from, walk)) ?? [];
}

export function canWalk(maze: Maze, from: Square, walk: readonly Direction[]): boolean {
  let at = from;
  for (const direction of walk) {
    if (!DIRECTIONS.includes(direction) || !isOpen(maze, at, direction)) return false;
    at = neighbour(at, direction);
  }
  return true;
}

/** Round the bends of a corridor, as far as the next choice or dead end. */
export function walkCorridor(maze: Maze, from: Square, first: Direction): Direction[] {
  const walk: Direction[] = [];
  let at = from;
  for (let ways = isOpen(maze, from, first) ? [first] : []; ways.length === 1; ) {
    const previous = at;
    walk.push(ways[0]);
    at = neighbour(at, ways[0]);
    if (isSame(at, from)) break;
    ways = DIRECTIONS.filter((way) => isOpen(maze, at, way) && !isSame(neighbour(at, way), previous));
  }
  return walk;
}
