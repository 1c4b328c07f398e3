// The small digits of an empty square: notes, legal moves, or the candidates that a step reasons from.
import { type Square, type Step, type Survey, symbolOf } from "@puzzlestack/sudoku";
import { survey } from "@puzzlestack/sudoku/play";
import { draft } from "../editor/draft.js";
import { editor } from "../editor.js";
import { hint, walk } from "../play/assist.js";
import { shownBoard } from "../play/input.js";
import { session } from "../session.js";
import { fillsNotes, showsLegalMoves } from "../settings.js";
import { asDrawn } from "../study/open-branch.js";
import { answerOf, isAt, needsCandidates, roleInStep } from "./step-marks.js";

export interface SmallDigits {
  readonly notes: readonly { readonly digit: number; readonly role: string | undefined }[];
  /** The same in words. */
  readonly label: string;
}

export interface ShownStep {
  readonly step: Step;
  /** Whether all of it is on show, or only where to look. */
  readonly isWhole: boolean;
  /** What it reasons from, once its technique is named. */
  readonly candidates: Survey["legalMoves"] | undefined;
}

export function shownStep(): ShownStep | undefined {
  if (draft.value) return undefined;
  if (walk.value) {
    const { explanation, made, game } = walk.value;
    const step = explanation.steps[made];
    return step && { step: asDrawn(step), isWhole: true, candidates: survey(game.position).legalMoves };
  }
  if (hint.value?.hint.status !== "step") return undefined;
  const { step, candidates } = hint.value.hint;
  return {
    step: asDrawn(step),
    isWhole: hint.value.stage === 3,
    candidates: hint.value.stage > 1 ? candidates : undefined,
  };
}

/** The legal moves on show leave out what has been ruled out, as hints do. */
export function shownSurvey(): Survey {
  if (draft.value || walk.value) return survey(shownBoard());
  const { board, position, smart } = session.game;
  return survey(showsLegalMoves.value ? position : board, { smart });
}

const say = (name: string, digits: readonly number[]): string[] =>
  digits.length > 0 ? [`${name} ${digits.map(symbolOf).join(" ")}`] : [];

/** Automatic notes are only drawn until the first move. */
export function shownNotes(square: Square): number[] {
  if (draft.value) return [];
  if (walk.value) return walk.value.game.notes(square);
  const { game } = session;
  return fillsNotes.value && !game.canUndo ? game.board.legalMoves(square) : game.notes(square);
}

export function smallDigits(
  square: Square,
  { shown, isInUnit, legal }: { shown: ShownStep | undefined; isInUnit: boolean; legal: readonly number[] },
): SmallDigits {
  if (editor.value) return editor.value.digitsAt(square);
  const written = shownNotes(square);
  const candidates = shown?.candidates?.[square.row * shownBoard().size + square.column];
  const answer = shown?.isWhole && answerOf(shown.step);
  if (answer && isAt(answer, square)) return { notes: [{ digit: answer.digit, role: "place answer" }], label: "" };
  if (shown && candidates && needsCandidates(shown.step, shown.isWhole, square, isInUnit))
    return {
      notes: candidates.map((digit) => ({
        digit,
        role: shown.isWhole ? roleInStep(shown.step, { ...square, digit }) : undefined,
      })),
      label: say("candidates", candidates).join(),
    };
  if (draft.value || walk.value || !showsLegalMoves.value)
    return { notes: written.map((digit) => ({ digit, role: undefined })), label: say("notes", written).join() };
  const roleOf = (digit: number): string | undefined =>
    written.includes(digit) ? (legal.includes(digit) ? "noted" : "stale") : undefined;
  return {
    notes: [...new Set([...legal, ...written])]
      .sort((one, other) => one - other)
      .map((digit) => ({ digit, role: roleOf(digit) })),
    label: [...say("legal moves", legal), ...say("notes", written)].join(", "),
  };
}
