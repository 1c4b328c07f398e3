// How a step marks squares and notes. It knows no game, so any board can paint by it.
import { type Candidate, type Square, type Step, symbolOf, type Technique } from "@puzzlestack/sudoku";

/** A colouring's colours, in the order of a step's `colours`. */
export const PAINTS = ["blue", "green", "orange", "purple"];

const SINGLES: readonly Technique[] = ["last square", "hidden single", "naked single"];
/** Their `squares` are one cage or clue, which gives nothing away. */
const OF_ONE_CLUE: readonly Technique[] = ["cage remainder", "cage combinations", "clue deduction", "required digit"];
const OF_ONE_SUM: readonly Technique[] = ["innies", "outies", "innies and outies"];

export const isAt = (one: Square, other: Square): boolean => one.row === other.row && one.column === other.column;
export const isSame = (one: Candidate, other: Candidate): boolean => isAt(one, other) && one.digit === other.digit;

/** The digit of a step that needs no notes to follow, and so is shown at full size. */
export function answerOf({ technique, placements, candidates }: Step): Candidate | undefined {
  const isSum = technique === "cage remainder" || (OF_ONE_SUM.includes(technique) && candidates.length === 0);
  return SINGLES.includes(technique) || isSum ? placements[0] : undefined;
}

/** A step about one unit, clue or sum needs no candidates elsewhere, nor where a witness says enough. They only distract. */
export function needsCandidates(step: Step, isWhole: boolean, square: Square, isInUnit: boolean): boolean {
  const { technique, squares, eliminations } = step;
  const isAmong = (some: readonly Square[]): boolean => some.some((at) => isAt(at, square));
  if (SINGLES.includes(technique))
    return (isInUnit || isAmong(squares)) && !(isWhole && ruledOutAt(step, square).length > 0);
  if (![...OF_ONE_CLUE, ...OF_ONE_SUM].includes(technique)) return true;
  return isAmong(squares) || (isWhole && isAmong(eliminations));
}

/** The squares that stand out: all of the step's, or only enough to show where to look. */
export function spotsOf({ technique, units, squares, candidates }: Step, isWhole: boolean): readonly Square[] {
  if (isWhole || OF_ONE_CLUE.includes(technique)) return squares;
  return units.length > 0 ? [] : [...squares, ...candidates].slice(0, 1);
}

/** The digits that a step's witnesses keep out of a square. */
export const ruledOutAt = ({ witnesses = [] }: Step, square: Square): number[] => [
  ...new Set(witnesses.flatMap(({ digit, rulesOut }) => (rulesOut.some((at) => isAt(at, square)) ? digit : []))),
];

export const isWitness = ({ witnesses = [] }: Step, square: Square): boolean =>
  witnesses.some((at) => isAt(at, square));

/** The classes of a note: `place`, `remove` or `key`, and its colour if it has one. */
export function roleInStep(step: Step, note: Candidate): string | undefined {
  const has = (some: readonly Candidate[]): boolean => some.some((at) => isSame(at, note));
  const paint = PAINTS[step.colours?.findIndex(has) ?? -1];
  const role = has(step.placements)
    ? "place"
    : has(step.eliminations)
      ? "remove"
      : !paint && has(step.candidates) && "key";
  return [role, paint].filter(Boolean).join(" ") || undefined;
}

/** What is painted on a square, for those who cannot see it. */
export function sayMarks(step: Step, square: Square): string[] {
  const say = (words: string, digits: readonly number[]): string[] =>
    digits.length > 0 ? [`${words} ${digits.map(symbolOf).join(" ")}`] : [];
  const here = (some: readonly Candidate[]): number[] => some.flatMap((at) => (isAt(at, square) ? at.digit : []));
  return [
    ...(isWitness(step, square) ? ["forces the step"] : []),
    ...say("cannot be", ruledOutAt(step, square)),
    ...(step.colours ?? []).flatMap((some, at) => say(PAINTS[at], here(some))),
    ...say("remove", here(step.eliminations)),
    ...say("place", here(step.placements)),
  ];
}
