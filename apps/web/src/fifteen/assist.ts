// Hints and the solver's playback.
import { signal } from "@preact/signals";
import type { Hint, Move } from "@puzzlestack/fifteen";
import { goalOf } from "./goal.js";
import { solver, table } from "./table.js";

export const hinted = table.until<number>("move");
/** A solution being played back, and how much of it has been. Any other move ends it. */
export const playback = table.until<{ solution: string; made: number }>("move");
export const isPlaying = signal(false);

/** What was last sought for this position. */
const sought = table.until<string>("move");

async function withPlan(label: string, isPatient: boolean, use: (hint: Hint) => void): Promise<void> {
  // Asking again would only throw away the search, and its tables.
  if (table.busy.value === label && sought.value === label) return;
  sought.value = label;
  const { game } = table;
  await table.ask(
    label,
    () => solver.call((api) => api.plan(game.board, goalOf(game), isPatient)),
    (hint) => {
      if (hint) use(hint);
    },
  );
}

export const giveHint = (): Promise<void> =>
  withPlan("Searching", false, ({ tile, text }) => {
    table.markAssisted();
    hinted.value = tile;
    table.say(text);
  });

export const startSolving = (): Promise<void> =>
  withPlan("Solving", true, ({ solution }) => {
    table.markAssisted(true);
    playback.value = { solution, made: 0 };
    isPlaying.value = true;
  });

export function stepPlayback(count: number): void {
  if (!playback.value) return;
  const { solution, made } = playback.value;
  if (count > 0)
    table.play(
      (game) => game.move(solution[made] as Move),
      () => `Step ${made + 1} of ${solution.length}.`,
    );
  else
    table.change(
      (game) => game.undo(),
      () => `Step ${made - 1} of ${solution.length}.`,
    );
  playback.value = { solution, made: made + Math.sign(count) };
}
