// What a class is told and asked about an algorithm. Each puzzle's Watch has a tutor for its steppers.
import type { Stepper } from "@puzzlestack/stack/puzzle";

/** An algorithm as numbered steps. */
export interface Listing {
  readonly lines: readonly string[];
  /** The number, from 1, of the line that the latest step carried out. */
  readonly current: number | undefined;
}

export interface Answer {
  readonly label: string;
  /** Why it is wrong. The right answer has none. */
  readonly fault?: string;
}

/** What is pushed or popped next? */
export interface Question {
  readonly answers: readonly Answer[];
  /** The stepper's position once that has happened. */
  readonly position: number;
}

export interface Tutor<Watched> {
  listingOf(stepper: Watched): Listing;
  /** Nothing if no push or pop is to come. */
  questionOf(stepper: Watched): Question | undefined;
}

/** Lets `look` move a stepper at will, and then puts it back. */
export function peek<Found>(stepper: Stepper<unknown, unknown>, look: () => Found): Found {
  const { position } = stepper;
  const found = look();
  stepper.goTo(position);
  return found;
}

/**
 * The right answer and two wrong ones: the first, which is the likeliest slip, and one that varies. They are sorted,
 * so that their order gives nothing away.
 */
export function createQuestion(right: string, wrong: readonly Required<Answer>[], position: number): Question {
  const [first, ...rest] = wrong.filter(
    ({ label }, at) => label !== right && wrong.findIndex((other) => other.label === label) === at,
  );
  const answers: Answer[] = [{ label: right }, first, rest[position % rest.length]].filter(Boolean);
  return { answers: answers.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true })), position };
}
