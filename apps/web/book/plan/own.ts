// The user's own puzzles.
import { type Fault, wordsOf } from "../error.js";
import { KINDS } from "../kinds/index.js";
import type { Job, Source } from "../kinds/kind.js";
import { LIMITS } from "./limits.js";
import type { PlannedSection } from "./plan.js";

export interface Own {
  readonly puzzle: unknown;
  readonly field: string;
  /** Such as "mine.txt, line 3". */
  readonly place: string;
}

const ROWS_ADVICE =
  "is a list of puzzles, and none of these is one. If they are one puzzle's rows, put them in a list.";

/** The readers' advice names flags, which a plan has as fields. */
const inPlanWords = (advice: string): string =>
  advice
    .replace(/--wall (CHARS|\d+(,\d+)*)/g, '"wall": "$1"')
    .replaceAll("--wall", '"wall"')
    .replaceAll("--columns-first", '"columnsFirst": true')
    .replace(/Give --start [^.]* ROW,COLUMN[^.]*/, "Mark the start with a green spot, and the finish with a red one")
    .replace(/(the ends with )?--start and --finish/g, "the ends to the command line's convert")
    .replace(/ --[a-z][a-z-]+/g, " the command line");

const isRow = (inline: Source): boolean => Array.isArray(inline) && !inline.some(Array.isArray);

/** A section's sound puzzles, as far as its `count`. The rest are told in `faults`. */
export function readOwn(section: PlannedSection, at: string, job: Job, faults: Fault[]): Own[] {
  const { file = [], puzzles = [], count } = section;
  const sources: { field: string; name?: string; open(): Source }[] = [
    ...file.map((name) => ({ field: `${at}.file`, name, open: () => job.open(name) })),
    ...puzzles.map((inline, index) => ({ field: `${at}.puzzles[${index}]`, open: () => inline })),
  ];
  const owns: Own[] = [];
  const before = faults.length;
  const seen = (): number => owns.length + faults.length - before;
  const most = count ?? LIMITS.puzzles + 1;
  for (const { field, name, open } of sources) {
    const earlier = seen();
    if (earlier >= most) break;
    let source: Source | undefined;
    const onNote = (note: string): void => job.onNote?.(inPlanWords(name ? `${name}: ${note}` : note), field);
    try {
      source = open();
      for (const each of KINDS[section.kind].read(source, section, { ...job, onNote })) {
        const place = [name, each.line && `line ${each.line}`].filter(Boolean).join(", ");
        if ("puzzle" in each) owns.push({ puzzle: each.puzzle, field, place });
        else faults.push({ field, message: `${place && `${place}: `}${inPlanWords(each.error.message)}` });
        if (seen() >= most) break;
      }
      if (seen() === earlier) faults.push({ field, message: `${name ?? "this"} holds no puzzle.` });
    } catch (error) {
      // A file that does not open is named already.
      faults.push({ field, message: `${name && source ? `${name}: ` : ""}${wordsOf(error)}` });
    }
  }
  if (owns.length === 0 && puzzles.length > 1 && puzzles.every(isRow))
    faults.splice(before, Infinity, { field: `${at}.puzzles`, message: ROWS_ADVICE });
  if (count && faults.length === before && owns.length < count)
    faults.push({ field: `${at}.count`, message: `is ${count}, but the section has only ${owns.length} of its own.` });
  return owns;
}
