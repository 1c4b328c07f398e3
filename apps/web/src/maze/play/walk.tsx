import type { Game, Maze, Move, Square, Way } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { plural } from "../../shared/ui/words.js";
import { follow, MazeCanvas } from "../board/canvas.js";
import { geometryOf, kindOf, sayCost } from "../board/geometry.js";
import { sayPlaceIn, saySquare } from "../board/words.js";
import { session, worker } from "../session.js";
import { distanceFloor, toggleDistances } from "./distances.js";
import type { Drag } from "./drag.js";
import { useSteering } from "./steering.js";

const HINT_SQUARES = 12;
const NO_WAY = "There is no way through: walls cut this square off from the finish.";
export const NO_WALK = "The start is on the finish, so there is nothing to solve. Move one of them.";

export const startsOnFinish = ({ start, finishes }: Maze): boolean =>
  finishes.some(({ row, column }) => row === start.row && column === start.column);

const hinted = session.messages.withMarks(session.until<readonly Square[]>("move"));
/** It is shown only with the maze that it was found for, which an edit or an undo may replace. */
const solution = session.until<{ maze: Maze; path: readonly Square[] }>("game");
export const shownSolution = (): readonly Square[] | undefined =>
  solution.value?.maze === session.game.board ? solution.value.path : undefined;

const sayPosition = ({ board, position }: Game): string => saySquare(board, position);

function walk(step: Move): void {
  session.play((game) => game.move(step), sayPosition);
}

/** Keeps the walker in view, whatever moves it. The answer tells it of a move that the view must not follow. */
function useFollowing(): () => void {
  const { game } = session;
  const seen = useRef({ game, position: game.position });
  const see = (): void => {
    seen.current = { game, position: game.position };
  };
  useLayoutEffect(() => {
    // A new game is shown whole.
    if (seen.current.game === game && seen.current.position !== game.position) follow(game.position);
    see();
  });
  return see;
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
    (onProgress) => worker.call((api) => api.bestWay(maze), onProgress),
    (way) => {
      if (!way) return session.messages.say(NO_WAY);
      session.markAssisted();
      solution.value = { maze, path: way.path };
      const moves = plural(way.path.length - 1, "move");
      session.messages.say(
        maze.costs
          ? `The cheapest way takes ${moves}, and costs ${sayCost(way.cost)}.`
          : `The shortest way takes ${moves}.`,
      );
    },
  );
}

export function WalkBoard(): JSX.Element {
  const { board: maze, trail, position: walker } = session.game;
  const openWays = geometryOf(maze)
    .waysFrom(walker)
    .filter(({ isOpen }) => isOpen);
  const take = (way: Way | undefined, run: boolean): void =>
    way ? walk({ heading: way.heading, run }) : session.messages.refuse("A wall is in the way.");
  const holdView = useFollowing();
  // A finger strays over walls all the time, which is no error, and the maze must lie still under it.
  const lead = (drag: Drag): void => {
    session.play((game) => drag.lead(game), sayPosition, { isQuiet: true });
    holdView();
  };
  const fork = useSteering(walker, () => openWays, take);
  return (
    <MazeCanvas
      scene={{ maze, trail, walker, floor: distanceFloor.value, guide: fork ?? shownSolution() ?? hinted.value }}
      label={`Maze, with the finish at ${sayPlaceIn(maze, maze.finishes[0])}. You are at: ${saySquare(maze, walker)}`}
      onTap={(square) => (square.row === walker.row && square.column === walker.column) || walk(square)}
      onSwipe={(run, heading) => walk(kindOf(maze).isSquare ? { run } : { heading, run: true })}
      onDrag={lead}
    />
  );
}

export function WalkPanel(): JSX.Element {
  return (
    <div class="halves">
      <button type="button" class="button" onClick={toggleSolution}>
        {shownSolution() ? "Hide solution" : "Show solution"}
      </button>
      <button type="button" class="button" onClick={toggleDistances}>
        {distanceFloor.value ? "Hide distances" : "Show distances"}
      </button>
    </div>
  );
}
