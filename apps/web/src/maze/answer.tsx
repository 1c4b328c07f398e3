// Check an answer: the way as far as it is legal, and a cross at its fault.
import { type Check, gridOf, type Maze, type Point } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { answerView } from "../shared/ui/answer.js";
import { follow, MazeCanvas, Zoom } from "./board/canvas.js";
import { centresOf, geometryOf, kindOf } from "./board/geometry.js";
import { session } from "./session.js";
import { answerWorker } from "./workers.js";

/** On the wall that a move meets, or on a square that is named or marked out of turn, or else where the way ends. */
function faultPoint(maze: Maze, { path, move, fault }: Check): Point | undefined {
  const [last, centreOf, { rows, columns }] = [path.at(-1), centresOf(maze), gridOf(maze)];
  if (!fault || !last) return move && last ? centreOf(last) : undefined;
  const from = centreOf(last);
  const [down, across] = [fault.row - last.row, fault.column - last.column];
  if (move && kindOf(maze).isSquare && Math.max(Math.abs(down), Math.abs(across)) === 1)
    return { x: from.x + across / 2, y: from.y + down / 2 };
  if (fault.row < 0 || fault.row >= rows || fault.column < 0 || fault.column >= columns) return from;
  const to = centreOf(fault);
  const isNext = geometryOf(maze)
    .waysFrom(last)
    .some(({ neighbour }) => neighbour.row === fault.row && neighbour.column === fault.column);
  if (move && isNext) return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return Number.isFinite(to.x + to.y) ? to : from;
}

function Board({ marked }: { marked: Check | undefined }): JSX.Element {
  const maze = session.game.board;
  const last = marked?.path.at(-1);
  useLayoutEffect(() => last && follow(last), [last]);
  return (
    <MazeCanvas
      label={last ? "The maze, with the answer drawn" : "The maze"}
      scene={{
        maze,
        trail: marked?.path,
        fault: marked && faultPoint(maze, marked),
        hasCoordinates: !kindOf(maze).isRound,
      }}
    />
  );
}

export const view = answerView(session, {
  tip: "Give moves, a list of squares, the maze drawn with * on the way, or “unsolvable”.",
  example: "R R D L, or (0,0) (0,1) (1,1)",
  mark: (answer) => answerWorker.call((api) => api.check(session.game.board, answer)),
  Board,
  Controls: Zoom,
});
