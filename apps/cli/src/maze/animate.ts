import { stripVTControlCharacters } from "node:util";
import type { Maze, Replay, RouteReplay } from "@puzzlestack/maze";
import { colours } from "../shared/colour.js";
import { type Room, Screen } from "../shared/screen.js";
import { windowOn } from "./window.js";

const SIDE_COLUMNS = 16;
const FRAME_MS = 50;
const MARKS = { waiting: colours.yellow("*"), visited: colours.cyan("·"), unseen: undefined };

/** Shows a search beside its stack or queue, until it is over or the watcher leaves. */
export async function animate(maze: Maze, algorithm: string, replay: Replay | RouteReplay): Promise<void> {
  let isPaused = false;
  // A search takes about three steps a square, so any maze takes under half a minute, up to a point.
  let stepsPerFrame = Math.max(0.5, Math.min(200, (maze.rows * maze.columns) / 200));
  const drawWindow = windowOn(maze);
  const draw = ({ columns, rows }: Room): string[] => {
    const space = { columns: columns - SIDE_COLUMNS, rows: rows - 2 };
    const board = drawWindow(space, replay.last?.square ?? maze.start, (square) => MARKS[replay.stateOf(square)]);
    const blank = " ".repeat(stripVTControlCharacters(board[0] ?? "").length);
    const side = [
      `${replay.holder}: ${replay.waitingCount}`,
      ...replay.waiting(Math.max(0, space.rows - 1)).map(({ row, column }) => `${row},${column}`),
    ];
    return [
      colours.bold(`${algorithm}: ${replay.visitedCount} visited; * waits, · is done${isPaused ? " (paused)" : ""}`),
      ...Array.from({ length: space.rows }, (_, line) => `${board[line] ?? blank}  ${side[line] ?? ""}`),
      colours.dim("space pause, left and right step, + and - speed, q quit"),
    ];
  };
  const screen = new Screen(draw);
  await screen.show(async () => {
    for (let due = 0; !replay.isDone; screen.redraw()) {
      const key = await screen.nextKey(isPaused ? undefined : FRAME_MS);
      if (key === "q") return;
      if (key === "space") isPaused = !isPaused;
      if (key === "+" || key === "=" || key === "-")
        stepsPerFrame = Math.min(1e5, stepsPerFrame * (key === "-" ? 0.5 : 2));
      if (key === "left" || key === "right") {
        isPaused = true;
        if (key === "left") replay.back();
        else replay.forward();
      }
      for (due += isPaused ? 0 : stepsPerFrame; due >= 1; due--) replay.forward();
    }
  });
}
