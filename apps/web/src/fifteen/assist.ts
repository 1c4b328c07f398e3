// Par, hints and the solver's playback.
import { effect, signal, untracked } from "@preact/signals";
import { type Board, type Hint, LIMITS, type Move } from "@puzzlestack/fifteen";
import { dealer, solver, table } from "./table.js";

export const par = table.until<{ moves: number; optimal: boolean }>("game");
export const hinted = table.until<number>("move");
/** A solution being played back, and how much of it has been. Any other move ends it. */
export const playback = table.until<{ solution: string; made: number }>("move");
export const isPlaying = signal(false);

/** A quick bound first, then the fewest moves. */
async function findPar(puzzle: Board): Promise<void> {
  for (const worker of puzzle.tiles.length > LIMITS.optimalSquares ? [solver] : [dealer, solver]) {
    const plan = await worker.call((api) => (worker === dealer ? api.quickPar(puzzle) : api.plan(puzzle, false)));
    if (table.game.puzzle !== puzzle) return;
    const moves = plan?.solution.length ?? 0;
    if (moves <= (par.value?.moves ?? moves)) par.value = { moves, optimal: plan?.optimal ?? true };
  }
}

let rated: Board | undefined;
effect(() => {
  const puzzle = table.hasGame ? table.game.puzzle : undefined;
  if (!puzzle || puzzle === rated) return;
  rated = puzzle;
  // Without a par the game goes on, and a hint would report the same failure.
  untracked(() => findPar(puzzle).catch(() => {}));
});

function withPlan(isPatient: boolean, use: (hint: Hint) => void): Promise<void> {
  const { board } = table.game;
  return table.ask(
    "Searching",
    () => solver.call((api) => api.plan(board, isPatient)),
    (hint) => {
      if (hint) use(hint);
    },
  );
}

export const giveHint = (): Promise<void> =>
  withPlan(false, ({ tile, text }) => {
    table.markAssisted();
    hinted.value = tile;
    table.say(text);
  });

export const startSolving = (): Promise<void> =>
  withPlan(true, ({ solution }) => {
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
