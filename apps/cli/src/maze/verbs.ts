import * as mazes from "@puzzlestack/maze";
import { openInput, readText } from "../shared/input.js";
import { printJson, printLines } from "../shared/output.js";
import { EXIT, InputError, note, raiseExit } from "../shared/report.js";

async function load(argument: string | undefined): Promise<mazes.Maze> {
  const input = openInput(argument);
  try {
    return mazes.parse(await readText(input), { onNote: note });
  } catch (error) {
    throw error instanceof mazes.MazeError ? new InputError(input.name, error) : error;
  }
}

export async function show({ input }: { input?: string }): Promise<void> {
  await printLines(mazes.formatLines(await load(input), { to: "drawing" }));
}

export async function solve({ input, json }: { input?: string; json?: boolean }): Promise<void> {
  const maze = await load(input);
  const outcome = mazes.solve(maze);
  const path = outcome.status === "solved" ? [...outcome.path] : undefined;
  if (json) await printJson({ ...outcome, path: path?.map(({ row, column }) => [row, column]) });
  else await printLines(mazes.formatLines(maze, { to: "drawing", path }));
  if (path) return;
  note("There is no way through this maze: walls cut the start off from the finish.");
  raiseExit(EXIT.noSolution);
}
