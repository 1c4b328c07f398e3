// A place in a maze, for those who cannot see it.
import type { Maze, Square, Way } from "@puzzlestack/maze";
import { capitalised, sayPlace } from "../../shared/ui/words.js";
import { arrowFor } from "../play/steering.js";
import { costOf, geometryOf, kindOf, sayCost } from "./geometry.js";

export function sayPlaceIn(maze: Maze, square: Square): string {
  if (!kindOf(maze).isRound) return sayPlace(square);
  return square.row === 0 ? "the centre" : `ring ${square.row + 1}, cell ${square.column + 1}`;
}

export function saySquare(maze: Maze, square: Square): string {
  // On a circle, a way's name does not tell which key takes it.
  const say = (way: Way): string =>
    kindOf(maze).isRound ? `${way.name} (${arrowFor(way)})` : way.name.replace(",", "");
  const open = geometryOf(maze)
    .waysFrom(square)
    .flatMap((way) => (way.isOpen ? say(way) : []));
  const cost = costOf(maze, square) === 1 ? "" : ` Costs ${sayCost(costOf(maze, square))}.`;
  return `${capitalised(sayPlaceIn(maze, square))}.${cost} Open: ${open.join(", ") || "nowhere"}.`;
}
