// The fewest moves that take the deal to its goal, sought in the background.
import { computed, effect } from "@preact/signals";
import { type Game, type Hint, methodFor } from "@puzzlestack/fifteen";
import { goalOf } from "./goal.js";
import { dealer, session, solver, solverStops } from "./session.js";

export const par = session.until<{ moves: number; optimal: boolean; isFinal: boolean }>("game");

/** A quick bound first, then the fewest moves. */
async function findPar(game: Game): Promise<void> {
  const [{ puzzle }, goal] = [game, goalOf(game)];
  const offer = (plan: Hint | undefined, isFinal: boolean): void => {
    if (session.game !== game) return;
    const found = { moves: plan?.solution.length ?? 0, optimal: plan?.optimal ?? true };
    par.value = { ...(par.value && par.value.moves < found.moves ? par.value : found), isFinal };
  };
  if (!par.value && methodFor(puzzle) !== "short") offer(await dealer.call((api) => api.quickPar(puzzle, goal)), false);
  if (session.game === game) offer(await solver.call((api) => api.plan(puzzle, goal, false)), true);
}

const unrated = computed(() => (session.hasGame && !par.value?.isFinal ? session.game : undefined));

effect(() => {
  // Stopping the solver loses the search for par, so it begins again, behind whatever the player asked for.
  void solverStops.value;
  const game = unrated.value;
  // Without a par the game goes on, and a hint would report the same failure.
  const timer = game && setTimeout(() => findPar(game).catch(() => {}));
  return () => clearTimeout(timer);
});
