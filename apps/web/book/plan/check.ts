// The mistakes of a plan that show only beside the font, the files and the generators.
import { LEAST_SIDES } from "../cover/size.js";
import { type Fault, refuseAny, wordsOf } from "../error.js";
import { KINDS } from "../kinds/index.js";
import type { Job } from "../kinds/kind.js";
import { trimFaults } from "../layout/print.js";
import { isSettable } from "../pdf/fonts.js";
import { LIMITS } from "./limits.js";
import { MAKING } from "./options.js";
import { type Own, readOwn } from "./own.js";
import { isOwn, type Plan, type PlannedSection, tooMany } from "./plan.js";
import { lookOf } from "./present.js";

/** The characters of a text that the font lacks. */
export type Missing = (text: string) => string[];

const named = (character: string): string =>
  `${JSON.stringify(character)} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`;

function unprintable(field: string, text: string | number | undefined, missing: Missing, place = ""): Fault[] {
  const lacking = missing(String(text ?? "").replaceAll("\n", ""));
  const foreign = lacking.find((character) => !isSettable(character));
  const fault = lacking.includes("\uFFFD")
    ? "this text was not saved as UTF-8, so a letter is lost. Save the file as UTF-8."
    : foreign
      ? `a book cannot set the script of ${named(foreign)}, whose letters join or change their order.`
      : `the font has no ${lacking.slice(0, 8).map(named).join(", ")}. Give a "font" that has.`;
  return lacking.length > 0 ? [{ field, message: place + fault }] : [];
}

const unprintableIn = (plan: Plan, missing: Missing): Fault[] => [
  ...(["title", "subtitle", "author", "copyright", "seed"] as const).flatMap((name) =>
    unprintable(name, plan[name], missing),
  ),
  ...Object.entries(plan.words ?? {}).flatMap(([key, text]) => unprintable(`words.${key}`, text, missing)),
  ...unprintable("cover.blurb", plan.cover?.blurb, missing),
  ...(plan.pages ?? []).flatMap((page, at) =>
    (["title", "text"] as const).flatMap((name) => unprintable(`pages[${at}].${name}`, page[name], missing)),
  ),
  ...plan.sections.flatMap(({ title }, at) => unprintable(`sections[${at}].title`, title, missing)),
];

function editionFaults(plan: Plan): Fault[] {
  const { isForPrint, form, paper } = lookOf(plan, undefined);
  if (!isForPrint) return [];
  const message = "print is for a book that is bound, and these are sheets. Leave it out, or make a book.";
  return form === "sheets" ? [{ field: "edition", message }] : trimFaults(paper);
}

function coverFaults(plan: Plan): Fault[] {
  const [{ form, paper }, [width, height]] = [lookOf(plan, undefined), LEAST_SIDES];
  const messages = [
    form === "sheets" && "a cover is for a book that is bound, and these are sheets. Leave it out, or make a book.",
    (paper.width < width * 72 || paper.height < height * 72) &&
      `a cover needs paper of at least ${width} x ${height} inches.`,
  ];
  return plan.cover ? messages.flatMap((message) => (message ? { field: "cover", message } : [])) : [];
}

/** The field at fault is the last option without which the generator would start. */
function refusals(section: PlannedSection, at: string, job: Job): Fault[] {
  const refusalOf = (options: PlannedSection): string | undefined => {
    try {
      KINDS[section.kind].check(options, job);
      return undefined;
    } catch (error) {
      return wordsOf(error);
    }
  };
  const message = refusalOf(section);
  if (message === undefined) return [];
  const names = Object.keys(MAKING[section.kind]).filter((name) => name in section);
  const culprit = names.findLast((name) => refusalOf({ ...section, [name]: undefined }) === undefined);
  return [{ field: culprit ? `${at}.${culprit}` : at, message }];
}

export interface Checked {
  /** For each section, its own puzzles, if it has any. */
  readonly owns: readonly (readonly Own[] | undefined)[];
  /** The keys of them all. */
  readonly taken: Set<string>;
}

/** Throws every mistake at once, before any puzzle is made. */
export function checkPlan(plan: Plan, job: Job, missing: Missing): Checked {
  const faults = [...unprintableIn(plan, missing), ...editionFaults(plan), ...coverFaults(plan)];
  const firsts = new Map<string, Own>();
  let total = 0;
  const owns = plan.sections.map((section, index) => {
    const [at, kind] = [`sections[${index}]`, KINDS[section.kind]];
    const own = isOwn(section) && total <= LIMITS.puzzles ? readOwn(section, at, job, faults) : undefined;
    if (!isOwn(section)) faults.push(...refusals(section, at, job));
    total += own?.length ?? section.count ?? 1;
    for (const each of total > LIMITS.puzzles ? [] : (own ?? [])) {
      const key = `${section.kind} ${kind.keyOf(each.puzzle)}`;
      const [first, place] = [firsts.get(key), each.place && `${each.place}: `];
      faults.push(...unprintable(each.field, kind.titleOf?.(each.puzzle), missing, place));
      const twin = first && `${first.field}${first.place && ` (${first.place})`}`;
      if (twin && !job.allowsRepeats)
        faults.push({ field: each.field, message: `${place}this repeats ${twin}, perhaps turned or relabelled.` });
      else firsts.set(key, each);
    }
    return own;
  });
  if (total > LIMITS.puzzles) faults.push(tooMany(total));
  refuseAny(faults);
  return { owns, taken: new Set(firsts.keys()) };
}
