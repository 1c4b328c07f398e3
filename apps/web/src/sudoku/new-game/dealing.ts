// What both workers do: the first for classic puzzles, and the second for those with rules.
import type { Progress } from "@puzzlestack/stack/puzzle";
import { type Board, format } from "@puzzlestack/sudoku";
import { sendProgress } from "../../shared/workers/progress.js";
import type { Order } from "../settings.js";

export interface Dealing {
  generate(options: Order): string;
}

/** Most puzzles come long before the last try allowed, so a bar would stay empty. */
const countTries = ({ done }: Progress): void => sendProgress({ count: `${done.toLocaleString("en")} tried` });

export const dealingBy = (generate: (options: Order) => Board): Dealing => ({
  generate: (options) => format(generate({ ...options, onProgress: countTries })),
});
