import type { Deal } from "../shared/session/rules.js";
import type { OnProgress } from "../shared/workers/progress.js";
import { gameOf, type MazeGame } from "./games.js";
import { type Order, orderOf } from "./order.js";
import { forPlay } from "./settings.js";
import { worker } from "./workers.js";

const daily = (seed: number): Order => ({
  options: { seed, rows: 20, algorithm: "wilson" },
  title: "20×20",
  category: "20×20",
});

export async function deal(onProgress: OnProgress, dailySeed?: number): Promise<Deal<MazeGame>> {
  const { options, ...names } = dailySeed ? daily(dailySeed) : await orderOf(forPlay);
  const maze = await worker.call((api) => api.generate(options), onProgress);
  return { game: gameOf(maze), ...names };
}
