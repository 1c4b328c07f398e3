// What each square shows, worked out apart from how it is drawn.
import { type Candidate, type Square, type Step, survey, symbolOf, type Unit } from "@puzzlestack/sudoku";
import { capitalised, sayPlace } from "../shared/words.js";
import { hint, walk, wrong } from "./assist.js";
import { draft } from "./draft.js";
import { selected, shownBoard } from "./input.js";
import { fillsNotes, showsConstrained, showsLegalMoves } from "./settings.js";
import { table } from "./table.js";

export interface SquareLook {
  readonly square: Square;
  readonly digit: number;
  readonly label: string;
  /** The words that style it. */
  readonly marks: string;
  readonly notes: readonly { readonly digit: number; readonly role: string | undefined }[];
}

/** The step on show, and whether all of it is, or only where to look. */
export function shownStep(): { step: Step; isWhole: boolean } | undefined {
  if (draft.value) return undefined;
  const step = walk.value?.explanation.steps[walk.value.made];
  if (walk.value) return step && { step, isWhole: true };
  return hint.value?.hint.status === "step"
    ? { step: hint.value.hint.step, isWhole: hint.value.stage === 3 }
    : undefined;
}

export function looks(): SquareLook[] {
  const board = shownBoard();
  const { size, values, region } = board;
  const game = walk.value?.game ?? table.game;
  const isPlaying = !draft.value && !walk.value;
  const indexOf = ({ row, column }: Square): number => row * size + column;
  const setOf = (squares: readonly Square[] = []): Set<number> => new Set(squares.map(indexOf));
  const regionOf = ({ row, column }: Square): number => row - (row % region.rows) + Math.floor(column / region.columns);
  const isIn =
    (square: Square) =>
    ({ kind, index }: Unit): boolean =>
      (kind === "region" ? regionOf(square) : square[kind]) === index;

  const { legalMoves, constrained, dead } = survey(board, { smart: isPlaying && game.smart });
  const { step, isWhole = false } = shownStep() ?? {};
  const needsNotes = isWhole && step !== undefined && (step.rating > 2.5 || step.technique === "naked single");
  const focus = step ? undefined : selected.value;
  const focusDigit = focus && board.at(focus);
  const spots = isWhole
    ? step?.squares
    : step?.units.length
      ? []
      : [...(step?.squares ?? []), ...(step?.candidates ?? [])].slice(0, 1);
  const sets = {
    clash: setOf(board.clashes()),
    dead: setOf(dead),
    wrong: setOf(isPlaying ? wrong.value : []),
    constrained: setOf(isPlaying && showsConstrained.value ? constrained : []),
    peer: setOf(focus && board.peers(focus)),
    spot: setOf(spots),
  };
  const roles: Record<string, readonly Candidate[]> =
    step && isWhole ? { place: step.placements, remove: step.eliminations, key: step.candidates } : {};

  return values.map((digit, index) => {
    const square = { row: Math.floor(index / size), column: index % size };
    const isGiven = digit > 0 && (draft.value !== undefined || game.puzzle.values[index] > 0);
    const written = draft.value ? [] : game.notes(square);
    const legal = board.legalMoves(square);
    const roleOf = (note: number): string | undefined =>
      Object.keys(roles).find((role) => roles[role].some((each) => indexOf(each) === index && each.digit === note));
    const isFilledIn = needsNotes || (isPlaying && fillsNotes.value && !game.canUndo);
    let digits: readonly number[] = isFilledIn
      ? legal.filter((note) => written.length === 0 || written.includes(note))
      : written;
    if (isPlaying && showsLegalMoves.value && !needsNotes) digits = legalMoves[index];
    digits = [...new Set([...digits, ...legal.filter(roleOf)])];
    const has = (mark: keyof typeof sets): boolean => sets[mark].has(index);
    const marks = [
      ...Object.keys(sets).filter((mark) => has(mark as keyof typeof sets)),
      isGiven && "given",
      (Math.floor(square.row / region.rows) + Math.floor(square.column / region.columns)) % 2 === 1 && "shaded",
      digit > 0 && digit === focusDigit && "same",
      step?.units.some(isIn(square)) && "unit",
    ];
    const facts = [
      capitalised(sayPlace(square)),
      digit ? symbolOf(digit) : "empty",
      isGiven && "given",
      digits.length > 0 &&
        `${isPlaying && showsLegalMoves.value ? "legal moves" : "notes"} ${digits.map(symbolOf).join(" ")}`,
      has("clash") && "clashes",
      has("wrong") && "wrong",
      has("dead") && "no legal move",
      has("constrained") && "constrained",
    ];
    const notes = digits.map((note) => ({
      digit: note,
      role: roleOf(note) ?? (note === focusDigit ? "same" : undefined),
    }));
    return { square, digit, notes, label: facts.filter(Boolean).join(", "), marks: marks.filter(Boolean).join(" ") };
  });
}
