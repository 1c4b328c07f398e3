// The cell that keys change, in the editor and for the brush. It passes through walls.
import type { Square } from "@puzzlestack/maze";
import { type Direction, stepWithin } from "../../shared/ui/events.js";
import { follow } from "../board/canvas.js";
import { geometryOf, kindOf } from "../board/geometry.js";
import { saySquare } from "../board/words.js";
import { session } from "../session.js";
import { HEADINGS, nearest } from "./steering.js";

const moved = session.until<Square>("game");

export const cursor = {
  get value(): Square {
    return moved.value ?? session.game.board.start;
  },
  set value(square: Square) {
    moved.value = square;
  },
};

export function moveCursor(direction: Direction): void {
  const [maze, at] = [session.game.board, cursor.value];
  // Only a circle's rows do not run across the page.
  cursor.value = kindOf(maze).isRound
    ? (nearest(geometryOf(maze).waysFrom(at), HEADINGS[direction], Math.PI / 3)?.neighbour ?? at)
    : stepWithin(at, direction, maze.rows, maze.columns);
  follow(cursor.value);
  session.messages.announce(saySquare(maze, cursor.value));
}
