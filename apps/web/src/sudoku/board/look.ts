// What each square shows, worked out apart from how it is drawn.
import { type Square, symbolOf } from "@puzzlestack/sudoku";
import { capitalised, sayPlace } from "../../shared/ui/words.js";
import { draft } from "../editor/draft.js";
import { walk, wrong } from "../play/assist.js";
import { shownBoard } from "../play/input.js";
import { session } from "../session.js";
import { showsConstrained } from "../settings.js";
import { fogged, type SquareClues, shownClues } from "./clues.js";
import { type SmallDigits, shownStep, shownSurvey, smallDigits } from "./small-digits.js";
import { isWitness, ruledOutAt, sayMarks, spotsOf } from "./step-marks.js";

export interface SquareLook {
  readonly square: Square;
  readonly digit: number;
  readonly label: string;
  /** The words that style it. */
  readonly marks: string;
  readonly notes: SmallDigits["notes"];
  readonly clues: SquareClues | undefined;
  readonly isSelected: boolean;
  /** On the expert board. `lit` is the highlighted digit, and `isFound` whether Find has it in this square. */
  readonly markings?: {
    readonly corners: number[];
    readonly colours: number[];
    readonly lit: number | undefined;
    readonly isFound: boolean;
  };
}

/** The peers of `chosen` stand out, and so does the digit `lit`, which is otherwise the one in that square. */
export function looks(chosen: Square | undefined, lit?: number): SquareLook[] {
  const board = shownBoard();
  const { size, values } = board;
  const game = walk.value?.game ?? session.game;
  const isPlaying = !draft.value && !walk.value;
  const indexOf = ({ row, column }: Square): number => row * size + column;
  const setOf = (squares: readonly Square[] = []): Set<number> => new Set(squares.map(indexOf));

  const { legalMoves, constrained, dead } = shownSurvey();
  const shown = shownStep();
  const { step, isWhole = false } = shown ?? {};
  const focus = step ? undefined : chosen;
  const focusDigit = lit ?? (focus && board.at(focus));
  const inUnits = setOf(step?.units.flatMap((unit) => board.squaresOf(unit)));
  const sets = {
    clash: setOf(board.clashes()),
    dead: setOf(dead),
    wrong: setOf(isPlaying ? wrong.value : []),
    constrained: setOf(isPlaying && showsConstrained.value ? constrained : []),
    peer: setOf(focus && board.peers(focus)),
    spot: setOf(step && spotsOf(step, isWhole)),
  };

  return values.map((digit, index) => {
    const square = { row: Math.floor(index / size), column: index % size };
    const isGiven = digit > 0 && (draft.value !== undefined || game.seen.values[index] > 0);
    const isInUnit = inUnits.has(index);
    const small = smallDigits(square, { shown, isInUnit, legal: legalMoves[index] });
    const isFogged = fogged.value.has(index);
    const clues = isFogged ? undefined : shownClues.value?.squares[index];
    const has = (mark: keyof typeof sets): boolean => sets[mark].has(index);
    const marks = [
      ...Object.keys(sets).filter((mark) => has(mark as keyof typeof sets)),
      isFogged && "fog",
      isGiven && "given",
      board.isShaded(square) && "shaded",
      digit > 0 && digit === focusDigit && "same",
      isInUnit && "unit",
      isWhole && step && isWitness(step, square) && "witness",
      isWhole && step && small.notes.length === 0 && ruledOutAt(step, square).length > 0 && "ruled-out",
    ];
    const facts = [
      capitalised(sayPlace(square)),
      digit ? symbolOf(digit) : "empty",
      isGiven && "given",
      small.label,
      ...(fogged.value.size > 0 ? game.cluesAt(square) : (clues?.names ?? [])),
      (isInUnit || has("spot")) && "in the hint",
      ...(isWhole && step ? sayMarks(step, square) : []),
      has("clash") && "clashes",
      has("wrong") && "wrong",
      has("dead") && "no legal move",
      has("constrained") && "constrained",
    ];
    const notes = small.notes.map((note) =>
      note.digit === focusDigit ? { ...note, role: `${note.role ?? ""} same` } : note,
    );
    return {
      square,
      digit,
      notes,
      clues,
      isSelected: chosen !== undefined && indexOf(chosen) === index,
      label: facts.filter(Boolean).join(", "),
      marks: marks.filter(Boolean).join(" "),
    };
  });
}
