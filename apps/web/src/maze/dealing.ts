import type { Printable } from "../shared/dialogs/print.js";
import type { Deal } from "../shared/session/rules.js";
import type { OnProgress } from "../shared/workers/progress.js";
import { gameOf, type MazeGame } from "./games.js";
import { forPrint, generateOptions } from "./settings.js";
import { sizeOf } from "./titles.js";
import { worker } from "./workers.js";

export async function deal(onProgress: OnProgress, seed?: number): Promise<Deal<MazeGame>> {
  const options = seed ? { seed, rows: 20, algorithm: "wilson" as const } : generateOptions();
  const maze = await worker.call((api) => api.generate(options), onProgress);
  return { game: gameOf(maze), title: sizeOf(maze), category: sizeOf(maze) };
}

export const dealForPaper = (count: number, onProgress: OnProgress): Promise<Printable[]> =>
  worker.call((api) => api.print(generateOptions(forPrint), count), onProgress);
