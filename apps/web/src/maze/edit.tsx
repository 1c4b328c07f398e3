import { signal } from "@preact/signals";
import { type Direction, isMadeOfBlocks, type Point, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { chosen, Segments } from "../shared/ui/controls.js";
import { ARROWS, stepWithin, swipeOf, useKeys } from "../shared/ui/events.js";
import { follow, MazeCanvas } from "./canvas.js";
import { saveText } from "./exports.js";
import { session } from "./session.js";
import { NO_WALK, saySquare, startsOnFinish } from "./walk.js";

const TOOLS = ["wall", "block", "start", "finish"] as const;
type Tool = (typeof TOOLS)[number];

const tool = signal<Tool>("wall");
const cursor = session.until<Square>("game");

function change(kind: Tool, square: Square, side: Direction = "up"): void {
  cursor.value = square;
  const describe = (): string =>
    kind === "start" || kind === "finish" ? `Moved the ${kind} here.` : saySquare(session.game.board, square);
  const isMade = session.play(
    (game) => game.move(kind === "wall" ? { kind, square, side } : { kind, square }),
    describe,
  );
  if (isMade && startsOnFinish(session.game.board)) session.messages.say(NO_WALK);
}

export function EditBoard(): JSX.Element {
  const maze = session.game.board;
  const at = cursor.value ?? maze.start;
  useKeys(({ key, shiftKey }) => {
    const [direction, kind] = [ARROWS[key], TOOLS.slice(1).find((name) => name[0] === key.toLowerCase())];
    if (kind) change(kind, at);
    else if (direction && shiftKey) change("wall", at, direction);
    else if (direction) {
      cursor.value = stepWithin(at, direction, maze.rows, maze.columns);
      follow(cursor.value);
      session.messages.announce(saySquare(maze, cursor.value));
    }
    return Boolean(kind ?? direction);
  });
  // Where walls are whole squares, that is what a tap on a wall means.
  const onTap = (square: Square, { x, y }: Point): void =>
    change(
      tool.value === "wall" && isMadeOfBlocks(maze) ? "block" : tool.value,
      square,
      swipeOf(1e6 * ((x % 1) - 0.5), 1e6 * ((y % 1) - 0.5)) ?? "right",
    );
  return (
    <MazeCanvas
      scene={{ maze, cursor: at }}
      label={`Maze editor. The cursor is at: ${saySquare(maze, at)}`}
      onTap={onTap}
    />
  );
}

export function EditPanel(): JSX.Element {
  return (
    <>
      <Segments label="Tool" choices={TOOLS} {...chosen(tool)} />
      <button type="button" class="button" onClick={saveText}>
        Save maze file
      </button>
    </>
  );
}
