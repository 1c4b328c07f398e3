import { type Game, isOpen, type Maze, type Move, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { ARROWS, useKeys } from "../shared/ui/events.js";
import { capitalised, plural, sayPlace } from "../shared/ui/words.js";
import { follow, MazeCanvas } from "./canvas.js";
import { session, worker } from "./session.js";

const HINT_SQUARES = 12;
const NO_WAY = "There is no way through: walls cut this square off from the finish.";
export const NO_WALK = "The start is on the finish, so there is nothing to solve. Move one of them.";

export const startsOnFinish = ({ start, finishes }: Maze): boolean =>
  finishes.some(({ row, column }) => row === start.row && column === start.column);

const hinted = session.until<readonly Square[]>("move");
/** It is shown only with the maze that it was found for, which an edit or an undo may replace. */
const solution = session.until<{ maze: Maze; path: readonly Square[] }>("game");
export const shownSolution = (): readonly Square[] | undefined =>
  solution.value?.maze === session.game.board ? solution.value.path : undefined;

export function saySquare(maze: Maze, square: Square): string {
  const ways = (["up", "down", "left", "right"] as const).filter((way) => isOpen(maze, square, way));
  return `${capitalised(sayPlace(square))}. Open: ${ways.join(", ") || "nowhere"}.`;
}

const sayPosition = ({ board, position }: Game): string => saySquare(board, position);

function walk(move: Move): void {
  if (session.play((game) => game.move(move), sayPosition)) follow(session.game.position);
}

/** A finger that leads the walker strays over walls all the time, which is no error. */
function lead(square: Square): void {
  session.play((game) => game.move(square), sayPosition, { isQuiet: true });
}

export function giveHint(): Promise<void> {
  const { board, position } = session.game;
  return session.work.run(
    "Searching",
    () => worker.call((api) => api.hint(board, { from: position })),
    (hint) => {
      if (startsOnFinish(board)) return session.messages.say(NO_WALK);
      if (!hint) return session.messages.say(NO_WAY);
      session.markAssisted();
      hinted.value = hint.path.slice(0, HINT_SQUARES);
      follow(position);
      session.messages.say(hint.text);
    },
  );
}

async function toggleSolution(): Promise<void> {
  const maze = session.game.board;
  if (shownSolution()) {
    solution.value = undefined;
    session.messages.clear();
    return;
  }
  await session.work.run(
    "Solving",
    (onProgress) => worker.call((api) => api.shortestPath(maze), onProgress),
    (path) => {
      if (!path) return session.messages.say(NO_WAY);
      session.markAssisted();
      solution.value = { maze, path };
      session.messages.say(`The shortest way takes ${plural(path.length - 1, "move")}.`);
    },
  );
}

export function WalkBoard(): JSX.Element {
  const { board: maze, trail, position: walker } = session.game;
  useKeys(({ key, shiftKey }) => {
    if (ARROWS[key]) walk(shiftKey ? { run: ARROWS[key] } : ARROWS[key]);
    return key in ARROWS;
  });
  return (
    <MazeCanvas
      scene={{ maze, trail, walker, guide: shownSolution() ?? hinted.value }}
      label={`Maze, with the finish at ${sayPlace(maze.finishes[0])}. You are at: ${saySquare(maze, walker)}`}
      onTap={(square) => (square.row === walker.row && square.column === walker.column) || walk(square)}
      onSwipe={(run) => walk({ run })}
      onDrag={lead}
    />
  );
}

export function WalkPanel(): JSX.Element {
  return (
    <button type="button" class="button" onClick={toggleSolution}>
      {shownSolution() ? "Hide solution" : "Show solution"}
    </button>
  );
}
