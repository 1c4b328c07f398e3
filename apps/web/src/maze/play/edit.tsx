import { signal } from "@preact/signals";
import { isMadeOfBlocks, type Maze, type Move, type Point, type Square, type Way } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { Segments } from "../../shared/ui/controls.js";
import { ARROWS, type Direction, stepWithin, swipeOf, useKeys } from "../../shared/ui/events.js";
import { follow, MazeCanvas } from "../board/canvas.js";
import { planFor } from "../board/geometry.js";
import { saySquare } from "../board/place-words.js";
import { saveText } from "../files/exports.js";
import { session } from "../session.js";
import { headingOf, nearest } from "./steering.js";
import { forgetFork, useSteering } from "./use-steering.js";
import { NO_WALK, startsOnFinish } from "./walk.js";

const TOOLS = ["wall", "block", "start", "finish"] as const;
const WOVEN_TOOLS = [...TOOLS, "tunnel"] as const;
const KEYED_TOOLS = ["block", "start", "finish"] as const;
type Tool = (typeof WOVEN_TOOLS)[number];

const chosenTool = signal<Tool>("wall");
const cursor = session.until<Square>("game");

const toolsFor = (maze: Maze): readonly Tool[] => (maze.grid === "weave" ? WOVEN_TOOLS : TOOLS);
const toolFor = (maze: Maze): Tool => (toolsFor(maze).includes(chosenTool.value) ? chosenTool.value : "wall");

function change(edit: Extract<Move, { kind: string; square: Square }>): void {
  const { kind, square } = edit;
  forgetFork();
  cursor.value = square;
  const describe = (): string =>
    kind === "start" || kind === "finish" ? `Moved the ${kind} here.` : saySquare(session.game.board, square);
  if (session.play((game) => game.move(edit), describe) && startsOnFinish(session.game.board))
    session.messages.say(NO_WALK);
}

function changeWay(square: Square, way: Way | undefined): void {
  if (way) change({ kind: "wall", square, neighbour: way.neighbour });
  else session.messages.refuse("No cell lies that way.");
}

/** The ways that the tool opens and closes. Where a tunnel begins, a wall closes that. */
function editableWays(maze: Maze, square: Square): Way[] {
  const ways = planFor(maze).waysFrom(square);
  const tunnels = ways.filter(({ isTunnel }) => isTunnel);
  if (toolFor(maze) === "tunnel") return tunnels;
  const dug = tunnels.filter(({ isOpen }) => isOpen);
  return ways.filter(({ isTunnel }) => !isTunnel).map((way) => nearest(dug, way.heading) ?? way);
}

function tap(maze: Maze, square: Square, { x, y }: Point): void {
  const kind = toolFor(maze);
  if (kind !== "wall" && kind !== "tunnel") change({ kind, square });
  else if (maze.grid) {
    const awayOf = ({ door }: Way): number => Math.hypot(door.x - x, door.y - y);
    changeWay(square, editableWays(maze, square).sort((a, b) => awayOf(a) - awayOf(b))[0]);
  }
  // Where walls are whole squares, that is what a tap on a wall means.
  else if (isMadeOfBlocks(maze)) change({ kind: "block", square });
  else change({ kind: "wall", square, side: swipeOf(1e6 * ((x % 1) - 0.5), 1e6 * ((y % 1) - 0.5)) ?? "right" });
}

/** The cursor passes through walls. Only a circle's rows do not run across the page. */
function cursorAfter(maze: Maze, at: Square, direction: Direction): Square {
  if (maze.grid !== "circle") return stepWithin(at, direction, maze.rows, maze.columns);
  return nearest(planFor(maze).waysFrom(at), headingOf(direction), Math.PI / 3)?.neighbour ?? at;
}

export function EditBoard(): JSX.Element {
  const maze = session.game.board;
  const at = cursor.value ?? maze.start;
  const fork = useSteering(
    at,
    (isShifted) => (isShifted && maze.grid ? editableWays(maze, at) : undefined),
    (way) => changeWay(at, way),
  );
  useKeys(({ key, shiftKey, defaultPrevented }) => {
    if (defaultPrevented) return false;
    const [direction, kind] = [ARROWS[key], KEYED_TOOLS.find((name) => name[0] === key.toLowerCase())];
    if (kind) change({ kind, square: at });
    else if (direction && shiftKey) change({ kind: "wall", square: at, side: direction });
    else if (direction) {
      forgetFork();
      cursor.value = cursorAfter(maze, at, direction);
      follow(cursor.value);
      session.messages.announce(saySquare(maze, cursor.value));
    }
    return Boolean(kind ?? direction);
  });
  return (
    <MazeCanvas
      scene={{ maze, cursor: at, guide: fork }}
      label={`Maze editor. The cursor is at: ${saySquare(maze, at)}`}
      onTap={(square, point) => tap(maze, square, point)}
    />
  );
}

export function EditPanel(): JSX.Element {
  const maze = session.game.board;
  return (
    <>
      <Segments
        label="Tool"
        choices={toolsFor(maze)}
        value={toolFor(maze)}
        onChange={(tool) => {
          chosenTool.value = tool;
        }}
      />
      <button type="button" class="button" onClick={saveText}>
        Save maze file
      </button>
    </>
  );
}
