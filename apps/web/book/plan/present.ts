// Puzzles, once they are chosen, as a book's contents.

import type { Seed } from "@puzzlestack/stack/puzzle";
import { type Say, sayIn } from "../../languages/index.js";
import type { Contents, Section } from "../contents.js";
import { BookError } from "../error.js";
import { KINDS } from "../kinds/index.js";
import type { Job } from "../kinds/kind.js";
import { checkRoom } from "../layout/room.js";
import { LIMITS } from "./limits.js";
import { PAPERS, paperOf } from "./paper.js";
import type { Plan, PlannedSection } from "./plan.js";

export function lookOf(plan: Plan, seed: Seed | undefined): Omit<Contents, "sections"> {
  const { form = "book", title, subtitle, author, paper = "a4", largePrint: isLargePrint = false } = plan;
  const { language = "en" } = plan;
  const say = sayIn(language, plan.words);
  const look = {
    language,
    say,
    form,
    subtitle,
    author,
    paper: paperOf(paper) ?? PAPERS.a4,
    isLargePrint,
    isForPrint: plan.edition === "print",
    design: plan.design,
    copyright: plan.copyright,
    isUncredited: plan.credit === false,
    ownPages: plan.pages,
    seed: seed?.toString(),
  };
  return { ...look, title: title || (form === "book" ? say("title") : "") };
}

const perPageOf = (plan: Plan, { kind, perPage }: PlannedSection): Section["perPage"] =>
  perPage ?? (plan.largePrint ? 1 : KINDS[kind].perPage);

function titleOf(plan: Plan, section: PlannedSection, say: Say): string {
  return section.title || (plan.form === "sheets" ? "" : KINDS[section.kind].heading(section, say));
}

/** A puzzle that stands for `count` of its section's, with its place if it is the user's own. */
export interface Sample {
  readonly puzzle: unknown;
  readonly count: number;
  readonly place?: string;
}

/** Refuses sections whose puzzles are too large for their page, or too many. */
export function checkSamples(plan: Plan, samples: readonly (readonly Sample[])[]): void {
  const look = lookOf(plan, undefined);
  let cells = 0;
  plan.sections.forEach((section, at) => {
    const [kind, perPage] = [KINDS[section.kind], perPageOf(plan, section)];
    for (const { puzzle, count, place } of samples[at]) {
      cells += (kind.cellsOf?.(puzzle) ?? 0) * count;
      const fault = `a book's mazes have at most ${LIMITS.mazeCells / 1e6} million cells.`;
      if (cells > LIMITS.mazeCells) throw new BookError("bad-plan", fault, `sections[${at}]`);
      checkRoom(look, { at, perPage, sample: kind.drawingOf(puzzle, section, look.say), place });
    }
  });
}

interface Showing extends Job {
  readonly isRising: boolean;
  onPuzzle(): void;
}

export function present(plan: Plan, section: PlannedSection, puzzles: readonly unknown[], job: Showing): Section {
  const kind = KINDS[section.kind];
  const { say } = lookOf(plan, undefined);
  const { rules: aims, study } = kind.present(puzzles, section, job, say);
  const rules = kind.answerKey && plan.answers !== false ? [...aims, kind.answerKey(say)] : aims;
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
  return { title: titleOf(plan, section, say), kind: section.kind, rules, perPage: perPageOf(plan, section), entries };
}
