import { Game } from "@puzzlestack/maze";
import type { Deal } from "../../shared/session/rules.js";
import type { OnProgress } from "../../shared/workers/progress.js";
import { worker } from "../workers.js";
import { isOwnShape, type Order, orderOf } from "./order.js";
import { forPlay } from "./settings.js";

const daily = (seed: number): Order => ({
  options: { seed, rows: 20, algorithm: "wilson" },
  title: "20×20",
  category: "20×20",
});

async function fill({ options, ...names }: Order, onProgress: OnProgress): Promise<Deal<Game>> {
  return { game: new Game(await worker.call((api) => api.generate(options), onProgress)), ...names };
}

export async function deal(onProgress: OnProgress, dailySeed?: number): Promise<Deal<Game>> {
  if (dailySeed) return fill(daily(dailySeed), onProgress);
  try {
    return await fill(await orderOf(forPlay), onProgress);
  } catch (error) {
    if (!isOwnShape(forPlay)) throw error;
    // Left as the choice, a word or picture that makes no maze would fail each New game. The word itself is kept.
    forPlay.shape.value = "none";
    throw new Error(`${(error as Error).message} The shape is back to Whole grid.`);
  }
}
