import { signal } from "@preact/signals";
import { type Edit, isMadeOfBlocks, type Maze, type Point, type Square, type Way } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { Segments } from "../../shared/ui/controls.js";
import { ARROWS, useKeys } from "../../shared/ui/events.js";
import { MazeCanvas } from "../board/canvas.js";
import { geometryOf, kindOf } from "../board/geometry.js";
import { saySquare } from "../board/words.js";
import { saveText } from "../files/exports.js";
import { session } from "../session.js";
import { BRUSH, CostControls, PAINTING_TIP, paintByKey } from "./costs.js";
import { cursor } from "./cursor.js";
import { forgetFork, nearest, useSteering } from "./steering.js";
import { NO_WALK, startsOnFinish } from "./walk.js";

const TOOLS = ["wall", "block", "start", "finish", "cost"] as const;
const WOVEN_TOOLS = [...TOOLS, "tunnel"] as const;
const KEYED_TOOLS = ["block", "start", "finish"] as const;
type Tool = (typeof WOVEN_TOOLS)[number];

const chosenTool = signal<Tool>("wall");

const toolsFor = (maze: Maze): readonly Tool[] => (kindOf(maze).isWoven ? WOVEN_TOOLS : TOOLS);
const toolFor = (maze: Maze): Tool => (toolsFor(maze).includes(chosenTool.value) ? chosenTool.value : "wall");

function change(edit: Exclude<Edit, { kind: "cost" }>): void {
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
  const ways = geometryOf(maze).waysFrom(square);
  const tunnels = ways.filter(({ isTunnel }) => isTunnel);
  if (toolFor(maze) === "tunnel") return tunnels;
  const dug = tunnels.filter(({ isOpen }) => isOpen);
  return ways.filter(({ isTunnel }) => !isTunnel).map((way) => nearest(dug, way.heading) ?? way);
}

function tap(square: Square, { x, y }: Point): void {
  const maze = session.game.board;
  const kind = KEYED_TOOLS.find((name) => name === toolFor(maze));
  const awayOf = ({ door }: Way): number => Math.hypot(door.x - x, door.y - y);
  // Where walls are whole squares, that is what a tap on a wall means.
  if (kind || isMadeOfBlocks(maze)) change({ kind: kind ?? "block", square });
  else changeWay(square, editableWays(maze, square).sort((a, b) => awayOf(a) - awayOf(b))[0]);
}

export function EditBoard(): JSX.Element {
  const [maze, at] = [session.game.board, cursor.value];
  const isPainting = toolFor(maze) === "cost";
  const fork = useSteering(
    at,
    (isShifted) => (isShifted && !isPainting ? editableWays(maze, at) : undefined),
    (way) => changeWay(at, way),
  );
  useKeys((event) => {
    if (event.defaultPrevented) return false;
    const kind = KEYED_TOOLS.find((name) => name[0] === event.key.toLowerCase());
    if (kind) change({ kind, square: at });
    if (ARROWS[event.key]) forgetFork();
    return kind !== undefined || paintByKey(event);
  });
  return (
    <MazeCanvas
      scene={{ maze, cursor: at, guide: fork }}
      label={`Maze editor. The cursor is at: ${saySquare(maze, at)}`}
      {...(isPainting ? BRUSH : { onTap: tap })}
    />
  );
}

function chooseTool(tool: Tool): void {
  chosenTool.value = tool;
  session.messages.show(tool === "cost" ? { text: PAINTING_TIP } : undefined);
}

export function EditPanel(): JSX.Element {
  const maze = session.game.board;
  return (
    <>
      <Segments label="Tool" choices={toolsFor(maze)} value={toolFor(maze)} onChange={chooseTool} />
      {toolFor(maze) === "cost" ? (
        <div class="terrain">
          <CostControls />
        </div>
      ) : (
        <button type="button" class="button" onClick={saveText}>
          Save maze file
        </button>
      )}
    </>
  );
}
