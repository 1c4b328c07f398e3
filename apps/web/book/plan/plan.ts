// A plan, as it is written and as it is once read.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { evaluate, type ObjectNode, parse, traverse } from "@humanwhocodes/momoa";
import { nameValue } from "@puzzlestack/stack/puzzle";
import * as v from "valibot";
import { LANGUAGES } from "../../languages/index.js";
import type { PuzzleKind } from "../contents.js";
import { readColour } from "../cover/palette.js";
import { STOCKS } from "../cover/size.js";
import { DESIGN_NAMES } from "../designs.js";
import { BookError, type Fault, refuseAny } from "../error.js";
import { type Draft, type Fields, group, isObject, readFields } from "./fields.js";
import { LIMITS } from "./limits.js";
import { MAKING, OPTIONS, OWN } from "./options.js";
import { PAPER_WORDS, paperOf } from "./paper.js";
import { choice, fileName, flag, prose, seed, whole, words, written } from "./values.js";
import { faultsInWords, ownWords } from "./words.js";

const KIND = { kind: choice<PuzzleKind>(["sudoku", "maze", "fifteen"]) };

const SECTION = {
  ...KIND,
  title: words,
  count: whole(1, LIMITS.puzzles),
  perPage: v.picklist([1, 2, 4, 6], "1, 2, 4 or 6"),
  seed,
  ...OWN,
};

function siteOf(text: string): string | undefined {
  if (!/^https?:\/\/[^\s/]\S*$/i.test(text)) return undefined;
  try {
    const { origin, pathname, search, username, password } = new URL(text);
    return username || password ? undefined : origin + pathname + search;
  } catch {
    return undefined;
  }
}

const OWN_PAGES = `a list of up to ${LIMITS.ownPages} pages, each with a title, a text and a place`;

const BOOK = {
  title: words,
  subtitle: words,
  author: words,
  form: choice(["book", "sheets"]),
  paper: written(PAPER_WORDS, (text) => paperOf(text) && text),
  language: choice(LANGUAGES),
  words: ownWords,
  design: choice(DESIGN_NAMES),
  edition: choice(["screen", "print"]),
  copyright: prose,
  credit: flag,
  pages: v.pipe(
    v.array(group("a page", { title: words, text: prose, place: choice(["front", "back"]) }), OWN_PAGES),
    v.maxLength(LIMITS.ownPages, OWN_PAGES),
  ),
  font: group("a font", { regular: fileName, bold: fileName }, ["regular"]),
  logo: fileName,
  cover: group("a cover", {
    blurb: prose,
    colour: written("a colour, such as #1b5fc9 or teal", readColour),
    picture: fileName,
    stock: choice(STOCKS),
  }),
  largePrint: flag,
  answers: flag,
  site: written("an http or https address with no password, such as https://example.org/puzzles/", siteOf),
  seed,
  sections: v.custom<readonly unknown[]>(
    (value) => Array.isArray(value) && value.length > 0 && value.length <= LIMITS.sections,
    `a list of 1 to ${LIMITS.sections} sections`,
  ),
};

type Entries<Kind extends PuzzleKind> = Omit<typeof SECTION, "kind"> & (typeof OPTIONS)[Kind];
type Look = Omit<typeof BOOK, "sections">;

export type SectionOf<Kind extends PuzzleKind> = Fields<Entries<Kind>> & { readonly kind: Kind };
export type PlannedSection = { [Kind in PuzzleKind]: SectionOf<Kind> }[PuzzleKind];
/** Beside the book's own fields, it has any of the puzzle's `GENERATE_OPTIONS`, as people write them. */
export type SectionDraft = Draft<Omit<typeof SECTION, "kind">> & {
  readonly kind: PuzzleKind;
  readonly [field: string]: unknown;
};

/** A plan whose fields are sound, each in one spelling. It is plain JSON, and reads as itself. */
export type Plan = Fields<Look> & { readonly sections: readonly PlannedSection[] };
/** A plan as a program writes it. */
export type PlanDraft = Draft<Look> & { readonly sections: readonly SectionDraft[] };
/** JSON, a file's bytes, or an object. */
export type PlanInput = string | Uint8Array | object;

export const isOwn = ({ file, puzzles }: PlannedSection): boolean => file !== undefined || puzzles !== undefined;

function readSection(input: unknown, field: string, faults: Fault[]): PlannedSection[] {
  if (!isObject(input)) {
    faults.push({
      field,
      message: `takes an object, such as {"kind": "sudoku", "count": 10}, not ${nameValue(input)}.`,
    });
    return [];
  }
  const prefix = `${field}.`;
  const { kind } = readFields(KIND, input, { prefix, noun: "", faults: [] });
  const options = kind ? OPTIONS[kind] : { ...OPTIONS.sudoku, ...OPTIONS.maze, ...OPTIONS.fifteen, size: v.unknown() };
  const noun = kind ? `a ${kind} section` : "a section";
  const section = readFields({ ...SECTION, ...options }, input, { prefix, noun, faults }) as PlannedSection;
  if (kind && isOwn(section)) {
    for (const name of Object.keys(section).filter(
      (each) => (each in MAKING[kind] && each !== "goal") || each === "seed",
    ))
      faults.push({ field: prefix + name, message: "is for new puzzles, but this section has its own. Leave it out." });
  }
  if (!kind && !faults.some((fault) => fault.field.toLowerCase() === `${prefix}kind`))
    faults.push({ field: `${prefix}kind`, message: "is missing. Give sudoku, maze or fifteen." });
  return kind ? [section] : [];
}

const faultAt = (line: number, column: number, message: string): BookError =>
  new BookError("bad-plan", `line ${line}, column ${column}: ${message}`);

/** JSON lets the later of two fields win, unseen. */
function refuseRepeats({ members }: ObjectNode): void {
  const seen = new Set<unknown>();
  for (const { name } of members) {
    const [key, { line, column }] = [evaluate(name), name.loc.start];
    if (seen.has(key)) throw faultAt(line, column, `${JSON.stringify(key)} is given twice. Keep one.`);
    seen.add(key);
  }
}

/** As `JSON.parse`, whose errors have no line in every browser. */
export function readJson(text: string): unknown {
  if (text.trim() === "") throw new BookError("bad-plan", "the plan is empty.");
  try {
    traverse(parse(text), { enter: (node) => node.type === "Object" && refuseRepeats(node as ObjectNode) });
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof BookError) throw error;
    const { line, column, message } = error as Error & { line?: number; column: number };
    if (line === undefined) throw new BookError("bad-plan", `this is not JSON that can be read. ${message}`);
    throw faultAt(line, column, `this is not JSON. ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

function dataOf(input: PlanInput): unknown {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) return input;
  if (input.length > LIMITS.bytes) throw new BookError("bad-plan", `the plan is over ${LIMITS.bytes / 1e6} MB.`);
  return readJson(typeof input === "string" ? input.replace(/^\uFEFF/, "") : legacyHookDecode(input));
}

/** Checks each field by itself, and throws a {@link BookError} that lists every mistake. */
export function readPlan(input: PlanInput): Plan {
  const data = dataOf(input);
  if (!isObject(data)) throw new BookError("bad-plan", `a plan is an object with "sections", not ${nameValue(data)}.`);
  const faults: Fault[] = [];
  const { sections: listed, ...look } = readFields(BOOK, data, { prefix: "", noun: "a plan", faults });
  if (!listed && faults.length === 0)
    faults.push({ field: "sections", message: 'is missing. Give a list, such as [{"kind": "sudoku", "count": 10}].' });
  faults.push(...faultsInWords(look.words));
  const sections = (listed ?? []).flatMap((section, at) => readSection(section, `sections[${at}]`, faults));
  const total = sections.reduce((sum, { count = 1 }) => sum + count, 0);
  if (total > LIMITS.puzzles) faults.push(tooMany(total));
  refuseAny(faults);
  return { ...look, sections };
}

export const tooMany = (total: number): Fault => ({
  field: "sections",
  message: `hold ${total.toLocaleString("en")} puzzles, and the limit is ${LIMITS.puzzles.toLocaleString("en")}.`,
});

/** The names of the files that a plan reads, which may be pictures. */
export const filesOf = ({ sections, logo, cover }: Plan): string[] => [
  ...new Set([
    ...[logo, cover?.picture].flatMap((name) => name ?? []),
    ...sections.flatMap((each) => [...(each.file ?? []), ...(each.kind === "maze" && each.mask ? [each.mask] : [])]),
  ]),
];
