// A place in a maze, for those who cannot see it.
import { isOpen, type Maze, type Square, type Way } from "@puzzlestack/maze";
import { capitalised, sayPlace } from "../../shared/ui/words.js";
import { arrowFor } from "../play/steering.js";
import { planFor } from "./geometry.js";

const isRound = (maze: Maze): boolean => maze.grid === "circle";

export function sayPlaceIn(maze: Maze, square: Square): string {
  if (!isRound(maze)) return sayPlace(square);
  return square.row === 0 ? "the centre" : `ring ${square.row + 1}, cell ${square.column + 1}`;
}

function openWays(maze: Maze, square: Square): string[] {
  if (!maze.grid) return (["up", "down", "left", "right"] as const).filter((way) => isOpen(maze, square, way));
  // On a circle, a way's name does not tell which key takes it.
  const say = (way: Way): string => (isRound(maze) ? `${way.name} (${arrowFor(way)})` : way.name.replace(",", ""));
  return planFor(maze)
    .waysFrom(square)
    .flatMap((way) => (way.isOpen ? say(way) : []));
}

export const saySquare = (maze: Maze, square: Square): string =>
  `${capitalised(sayPlaceIn(maze, square))}. Open: ${openWays(maze, square).join(", ") || "nowhere"}.`;
