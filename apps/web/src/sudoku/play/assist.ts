// Hints in three stages, Check, and the walk through a whole solution.

import { effect, signal } from "@preact/signals";
import type { MoveResult } from "@puzzlestack/stack/puzzle";
import { type Explanation, type Hint, type Square, type Step, squareName } from "@puzzlestack/sudoku";
import { format, Game, parse } from "@puzzlestack/sudoku/play";
import { h } from "preact";
import { dismiss } from "../../shared/ui/notices.js";
import { onDemand } from "../../shared/ui/on-demand.js";
import { plural } from "../../shared/ui/words.js";
import { session, worker } from "../session.js";
import { fillsNotes, showsLegalMoves, techniquesOff } from "../settings.js";
import { sayStep } from "../study/step-words.js";
import { correctionOf } from "./correction.js";

export const hint = session.messages.withMarks(session.until<{ hint: Hint; stage: 1 | 2 | 3 }>("move"));
export const wrong = session.messages.withMarks(session.until<readonly Square[]>("move"));
/** A game of its own that has made the first `made` steps, so that the player's is left alone. */
export const walk = session.until<{ explanation: Explanation; game: Game; made: number }>("move");
export const showsSums = session.until<boolean>("game");
export const isWalking = signal(false);

effect(() => {
  if (!session.hasGame) return;
  const { board, isWon } = session.game;
  if (isWon || board.values.includes(0)) return;
  const { length } = board.clashes();
  const fault = length > 0 ? `${length} digits clash. They have wavy lines` : "this is not the setter's solution";
  session.messages.show({ text: `Every square is filled, but ${fault}.` });
});

/** Steps start from the smart legal moves only for a player who is shown them. */
export const isSmart = (): boolean => session.game.smart && showsLegalMoves.value;

/** A step can be told and painted without this, should it fail to load. */
export const stepView = onDemand("Part of the hint", () => import("../study/step-view.js"));

function tell(text: string, step: Step): void {
  const StepWords = stepView.parts.value?.StepWords;
  session.messages.say(text, StepWords && h(StepWords, { text, step }));
}

/** Loads what shows steps while the worker finds them. */
export const withStepView = async <Found>(finding: Promise<Found>): Promise<Found> =>
  (await Promise.all([finding, stepView.load()]))[0];

export function reveal(found: Hint, stage: 1 | 2 | 3): void {
  if (found.status === "step") {
    const { where, technique, placements, eliminations } = found.step;
    const [{ row, column }] = [...placements, ...eliminations];
    session.noteHelp({ means: "hint", technique, square: { row, column } });
    tell([where, `${where} The technique is ${technique}.`, sayStep(found.step)][stage - 1], found.step);
  } else if (found.status === "mistake") {
    session.noteHelp({ means: "mistake", square: { row: found.mistake.row, column: found.mistake.column } });
    session.messages.say(stage === 1 ? found.where : found.text);
    if (stage > 1) wrong.value = [found.mistake];
  } else session.messages.say(found.text);
  if (found.status === "step" || found.status === "mistake")
    hint.value = { hint: found, stage: found.status === "mistake" && stage > 1 ? 3 : stage };
}

/** Automatic notes are only drawn until the first move, so that they do not start the clock. */
export function playWithNotes(move: (game: Game) => MoveResult, describe: (game: Game) => string): void {
  session.play((game) => {
    if (fillsNotes.value && !game.canUndo) game.move({ kind: "fill-notes" });
    return move(game);
  }, describe);
}

function apply(found: Hint): void {
  if (found.status === "step")
    playWithNotes(
      (game) => game.move({ kind: "step", ...found.step }),
      () => "Step taken.",
    );
  if (found.status !== "mistake") return;
  const { act, done } = correctionOf(session.game, found);
  playWithNotes(act, () => done);
}

/** Each call goes a stage further, and the last takes the step. */
export function giveHint(): void {
  const current = hint.value;
  if (current) {
    if (current.stage === 3) apply(current.hint);
    else reveal(current.hint, current.stage === 1 ? 2 : 3);
    return;
  }
  const saved = session.game.toJSON();
  void session.work.run(
    "Looking",
    (onProgress) =>
      withStepView(
        worker.call((api) => api.hint(saved, { smart: isSmart(), without: techniquesOff.value }), onProgress),
      ),
    (found) => {
      session.markAssisted();
      reveal(found, 1);
    },
  );
}

export function check(): Promise<void> {
  const saved = session.game.toJSON();
  return session.work.run(
    "Checking",
    () => worker.call((api) => api.check(saved)),
    (mistakes) => {
      if (!mistakes) return session.messages.say("This puzzle has no solution.");
      session.noteHelp({ means: "check" });
      const entries = mistakes.filter(({ kind }) => kind === "entry");
      wrong.value = entries;
      session.messages.say(
        entries.length === 0
          ? "Every digit so far is right."
          : `${plural(entries.length, "wrong digit")}: ${entries.map(squareName).join(", ")}.`,
      );
    },
  );
}

export const hasSums = (): boolean =>
  session.game.puzzle.variant?.clues.some(({ kind, numbers }) => kind === "cage" && numbers.length > 0) ?? false;

/** The combinations tell which are ruled out, so they count as help. */
export function toggleSums(): void {
  showsSums.value = !showsSums.value;
  if (!showsSums.value) return;
  session.markAssisted();
  session.messages.clear();
  dismiss("game");
}

export function stepWalk(count: number): void {
  if (!walk.value) return;
  const { explanation, game } = walk.value;
  const { steps, ending } = explanation;
  if (count > 0) game.move({ kind: "step", ...steps[walk.value.made] });
  if (count < 0) game.undo();
  const made = walk.value.made + Math.sign(count);
  walk.value = { explanation, game, made };
  if (steps[made]) tell(sayStep(steps[made]), steps[made]);
  else session.messages.say(ending);
}

export async function startWalk(): Promise<void> {
  if (session.game.fogged.length > 0) return session.messages.say("A walk-through would show what the fog hides.");
  const puzzle = format(session.game.puzzle);
  return session.work.run(
    "Working it out",
    (onProgress) => withStepView(worker.call((api) => api.explain(puzzle), onProgress)),
    (explanation) => {
      session.noteHelp({ means: "walk-through" });
      walk.value = { explanation, game: new Game(parse(puzzle.replace(/; fog:[^;]*/, ""))), made: 0 };
      isWalking.value = false;
      stepWalk(0);
    },
  );
}

export function endWalk(): void {
  walk.value = undefined;
  session.messages.clear();
}
