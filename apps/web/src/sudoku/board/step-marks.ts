// How a step marks squares and notes. It knows no game, so any board can paint by it.
import { type Candidate, type Square, type Step, symbolOf, type Technique } from "@puzzlestack/sudoku";

/** A colouring's colours, in the order of a step's `colours`. */
export const PAINTS = ["blue", "green", "orange", "purple"];

const SINGLES: readonly Technique[] = ["last square", "hidden single", "naked single"];
/** Their `squares` are one cage or clue, which gives nothing away. */
const OF_ONE_CLUE: readonly Technique[] = ["cage remainder", "cage combinations", "clue deduction", "required digit"];

export const isAt = (one: Square, other: Square): boolean => one.row === other.row && one.column === other.column;
export const isSame = (one: Candidate, other: Candidate): boolean => isAt(one, other) && one.digit === other.digit;
export const isSingle = ({ technique }: Step): boolean => SINGLES.includes(technique);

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
