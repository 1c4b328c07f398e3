// Puzzles, once they are chosen, as a book's contents.
import type { Seed } from "@puzzlestack/stack/puzzle";
import type { Contents, Section } from "../contents.js";
import { BookError } from "../error.js";
import { KINDS } from "../kinds/index.js";
import { capitalised, type Job } from "../kinds/kind.js";
import { checkRoom } from "../layout/index.js";
import { LIMITS } from "./limits.js";
import { PAPERS, paperOf } from "./paper.js";
import type { Plan, PlannedSection } from "./plan.js";

export function lookOf(plan: Plan, seed: Seed): Omit<Contents, "sections"> {
  const { form = "book", title, subtitle, author, paper = "a4", largePrint: isLargePrint = false } = plan;
  const look = { form, subtitle, author, paper: paperOf(paper) ?? PAPERS.a4, isLargePrint, seed: String(seed) };
  return { ...look, title: title || (form === "book" ? "Puzzles" : "") };
}

const perPageOf = (plan: Plan, { kind, perPage }: PlannedSection): Section["perPage"] =>
  perPage ?? (plan.largePrint ? 1 : KINDS[kind].perPage);

function titleOf(plan: Plan, section: PlannedSection): string {
  const { title } = KINDS[section.kind];
  if (section.title || plan.form === "sheets") return section.title ?? "";
  return "level" in section && section.level ? capitalised(`${section.level} ${title.toLowerCase()}`) : title;
}

/** Judges each section by one of its puzzles, and refuses those that are too large for their page, or too many. */
export function checkSamples(plan: Plan, samples: readonly { puzzle: unknown; count: number }[], job: Job): void {
  let cells = 0;
  plan.sections.forEach((section, at) => {
    const [kind, { puzzle, count }] = [KINDS[section.kind], samples[at]];
    cells += (kind.cellsOf?.(puzzle) ?? 0) * count;
    if (cells > LIMITS.mazeCells)
      throw new BookError(
        "bad-plan",
        `a book's mazes have at most ${LIMITS.mazeCells / 1e6} million cells.`,
        `sections[${at}]`,
      );
    const sample = kind.present([puzzle], section, job).study(puzzle).puzzle;
    checkRoom(lookOf(plan, 0), { at, perPage: perPageOf(plan, section), sample });
  });
}

interface Showing extends Job {
  readonly isRising: boolean;
  onPuzzle(): void;
}

export function present(plan: Plan, section: PlannedSection, puzzles: readonly unknown[], job: Showing): Section {
  const { rules, study } = KINDS[section.kind].present(puzzles, section, job);
  const studied = puzzles.map((puzzle) => {
    job.onPuzzle();
    return study(puzzle);
  });
  if (job.isRising) studied.sort((one, other) => one.difficulty - other.difficulty);
  const entries = studied.map(({ text, shared = text, label, puzzle, answer }) => ({
    text,
    label,
    puzzle,
    answer: plan.answers === false ? undefined : answer(),
    link: plan.site && `${plan.site}#/${section.kind}?puzzle=${encodeURIComponent(shared)}`,
  }));
  return { title: titleOf(plan, section), kind: section.kind, rules, perPage: perPageOf(plan, section), entries };
}
