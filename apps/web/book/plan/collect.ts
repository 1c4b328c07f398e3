// Plan to contents.
import { pictureFormat } from "@puzzlestack/maze";
import { checkIn, createRandom, type ProgressOptions, type Seed } from "@puzzlestack/stack/puzzle";
import type { Contents } from "../contents.js";
import { BookError, wordsOf } from "../error.js";
import { KINDS } from "../kinds/index.js";
import type { Job } from "../kinds/kind.js";
import { logoOf } from "./assets.js";
import { checkPlan, type Missing } from "./check.js";
import { LIMITS } from "./limits.js";
import { MAKING } from "./options.js";
import type { Plan, PlannedSection } from "./plan.js";
import { checkSamples, lookOf, present } from "./present.js";

export interface Progress {
  /** Puzzles are made, then solved and drawn, and then the pages are written. */
  readonly stage: "puzzles" | "answers" | "pages";
  readonly done: number;
  readonly total: number;
}

export interface CollectOptions extends ProgressOptions<Progress> {
  /** The bytes of a file that the plan names, if there is one. */
  readonly files?: (name: string) => Uint8Array | undefined;
  /** Called with a sentence for each thing that a reader had to assume, and the field that gave it. */
  readonly onNote?: (note: string, field?: string) => void;
  /** Lets a puzzle of the user's come twice, as a small one does in a year of dailies. */
  readonly allowsRepeats?: boolean;
}

/** How many repeats in a row show that no puzzle is left. */
const MOST_REPEATS = 1000;

export function jobOf({ files, shouldStop, onNote, allowsRepeats }: CollectOptions): Job {
  const open = (name: string, limit: number = LIMITS.bytes): Uint8Array => {
    const bytes = files?.(name);
    if (!bytes) throw new BookError("bad-plan", `there is no file ${name}.`);
    if (bytes.length <= limit) return bytes;
    // A WebP, say, arrives as a PNG that is many times the size of the user's file.
    const isDecoded = pictureFormat(bytes) === "PNG" && !/\.png$/i.test(name);
    const advice = isDecoded ? " once it is decoded. Save it as a JPEG" : "";
    throw new BookError("bad-plan", `${name} is over ${limit / 1e6} MB${advice}.`);
  };
  return { open, shouldStop, onNote, allowsRepeats };
}

/** Short enough to copy from a page. */
export const pickSeed = (): number => createRandom(undefined, BookError)(1_000_000);

/** A section's seed follows from its options and not from its place, so that it keeps its puzzles while others change. */
function seedsOf(sections: readonly PlannedSection[], seed: Seed): Seed[] {
  const recipes = sections.map((section) => {
    const options = Object.entries(section).filter(([name]) => name in MAKING[section.kind]);
    return `${section.kind} ${options.map((option) => JSON.stringify(option)).sort()}`;
  });
  return recipes.map((recipe, at) => {
    const alike = recipes.slice(0, at).filter((earlier) => earlier === recipe).length;
    return sections[at].seed ?? `${seed} ${recipe} ${alike}`;
  });
}

/** Counts puzzles as they pass a stage, and stops if the caller has had enough. */
function counter(stage: Progress["stage"], total: number, options: ProgressOptions<Progress>): () => void {
  let done = 0;
  return () => checkIn(options, BookError, { stage, done: ++done, total });
}

/** A section's new puzzles, none of which is among those `taken`. It adds them there. */
function* fresh(
  section: PlannedSection,
  field: string,
  seed: Seed,
  taken: Set<string>,
  job: Job,
): Generator<unknown, never> {
  const kind = KINDS[section.kind];
  let made = 0;
  try {
    const puzzles = kind.deal(section, seed, job);
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      checkIn(job, BookError);
      const { value } = puzzles.next();
      if (taken.size === taken.add(`${section.kind} ${kind.keyOf(value)}`).size) continue;
      [made, repeats] = [made + 1, -1];
      yield value;
    }
  } catch (error) {
    throw new BookError("not-found", wordsOf(error), field);
  }
  const found = `found only ${made} that the book does not hold already, turned or relabelled.`;
  throw new BookError("not-found", `${found} Lower the count, or choose a larger size.`, `${field}.count`);
}

/** Makes, reads, checks and draws a plan's puzzles. */
export function collect(plan: Plan, missing: Missing, options: CollectOptions = {}): Contents {
  const { sections, seed = pickSeed() } = plan;
  const job = jobOf(options);
  const logo = logoOf(plan, job);
  const { owns, taken } = checkPlan(plan, job, missing);
  const seeds = seedsOf(sections, seed);
  // One puzzle of each section comes first, so that the last section's trouble shows before the first is filled.
  const runs = sections.map((section, at) => {
    const own = owns[at]?.map(({ puzzle }) => puzzle);
    const rest = own?.values() ?? fresh(section, `sections[${at}]`, seeds[at], taken, job);
    return { puzzle: rest.next().value, rest, count: own?.length ?? section.count ?? 1 };
  });
  const ownSamples = owns.map((own) =>
    own?.map(({ puzzle, field, place }) => ({ puzzle, count: 1, place: place || field })),
  );
  checkSamples(
    plan,
    runs.map((run, at) => ownSamples[at] ?? [run]),
  );
  const isSeedUsed = sections.some((section, at) => !owns[at] && (section.seed ?? seed) === seed);
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  const [onMade, onPuzzle] = [counter("puzzles", total, options), counter("answers", total, options)];
  const chosen = runs.map(({ puzzle, rest, count }) =>
    Array.from({ length: count }, (_, at) => {
      onMade();
      return at === 0 ? puzzle : rest.next().value;
    }),
  );
  return {
    ...lookOf(plan, isSeedUsed ? seed : undefined),
    logo,
    sections: sections.map((section, at) =>
      present(plan, section, chosen[at], { ...job, isRising: !owns[at], onPuzzle }),
    ),
  };
}
