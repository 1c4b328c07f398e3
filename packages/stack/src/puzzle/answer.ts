// An answer to a puzzle, taken out of whatever a person, a program or a language model has put round it.

/** "incomplete" is legal so far. */
export type Verdict = "right" | "wrong" | "incomplete" | "unreadable";

/** What every puzzle's `check` gives. */
export interface Mark {
  readonly verdict: Verdict;
  /** In sentences: the first fault, or how good a right answer is. */
  readonly reason: string;
}

/** The claim that there is no solution, or text for the puzzle to read, with the fields of any JSON that held it. */
export type BareAnswer =
  | { readonly kind: "unsolvable" }
  | { readonly kind: "text"; readonly text: string; readonly fields?: Readonly<Record<string, unknown>> }
  | { readonly kind: "unreadable"; readonly reason: string };

const LONGEST_ANSWER = 20_000_000;
const FIELDS = ["answer", "solution", "path", "moves", "directions", "grid"];

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with an escape.
const COLOUR = /\x1b\[[\d;]*m/g;
const FENCE = /^[ \t]*```[\w+-]*[ \t]*\n([\s\S]*?)^[ \t]*```/gm;
const TAGGED = /<answer>([^<]*(?:<(?!\/?answer>)[^<]*)*)<\/answer>|\\boxed\{(?:\\text\w*\{([^{}]*)\}|([^{}]*))\}/gi;
const ANSWER_LABEL =
  /(?:^|(?<=[.!] ))[ #*_]{0,8}(?:(?:so|the|my),? ){0,2}(final )?answer(?: is\b:?|[*_]{0,2} ?:|[*_]{0,2}$)(?:\*\*|__)?/gim;
const LABEL =
  /^ {0,8}(?:(?:the|shortest|found) ){0,2}(?:path|route|way|moves|steps|directions|solution|solved|tiles)(?: found| is)? ?[:=]/i;
const COUNT_LINE =
  /^ *(?:(?:(?:minimum|total|path|solution|number of|nodes) )*(?:length|cost|time|moves|steps|visited|expanded) ?[:=] ?[\d.]+ ?m?s?|(?:solved in )?\d+ (?:moves?|steps?)[.:]?) *$/gim;
/** A closing sentence of plain words, which neither moves nor takes the answer back. */
const REMARK = /\n\n[A-Z][a-z]*(?:,? [a-z']+){2,40}[.!]$/;
const SECOND_THOUGHT =
  /\b(?:up|down|left|right|north|south|east|west|\w+wards|\w*clockwise|then|or|but|not?|wait|actually|however|wrong|instead|unsolvable|impossible)\b/i;
const SUBJECT = "(?:(?:(?:this|the) (?:maze|puzzle|board|sudoku|grid)|it|there) (?:is|has) |it's )?";
const CLAIM =
  "unsolvable|insoluble|impossible|unreachable|not solvable|none|-1|no (?:solutions?|path|route|way)(?: (?:was |is )?(?:found|exists?|possible))?";
const UNSOLVABLE = new RegExp(`^${SUBJECT}(?:${CLAIM})(?: puzzle| maze| board)?[.!]?$`, "i");
/** What `solve` prints. */
const OWN_UNSOLVABLE =
  /^(?:There is no way through this maze: |This board can(?:not reach| reach neither) ).*(?:\n(?:The goals tried|It can be solved if) .*)?$/;

const unreadable = (reason: string): BareAnswer => ({ kind: "unreadable", reason });

/** Keeps the first line's indent, which a drawing needs. */
const trimLines = (text: string): string =>
  text.slice(text.lastIndexOf("\n", text.length - text.trimStart().length) + 1).trimEnd();

/** The pieces that a text offers as its answer. */
function offered(text: string): string[] {
  const tagged = Array.from(text.matchAll(TAGGED), (match) => match[1] ?? match[2] ?? match[3]);
  if (tagged.length > 0) return tagged;
  const labels = [...text.matchAll(ANSWER_LABEL)];
  const parts = labels.map((label, at) => text.slice(label.index + label[0].length, labels[at + 1]?.index));
  const final = parts.filter((_, at) => labels[at][1]);
  return (final.length > 0 ? final : parts.length > 0 ? parts : [text]).flatMap((part) => {
    const fenced = Array.from(part.trimStart().matchAll(FENCE), (match) => match[1]);
    const isLeading = labels.length === 0 || part.trimStart().startsWith("```");
    if (fenced.length > 0 && isLeading) return fenced;
    return part
      .trimEnd()
      .replace(REMARK, (remark) => (labels.length === 0 || SECOND_THOUGHT.test(remark) ? remark : ""));
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function writeJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, (_, item: unknown) => (ArrayBuffer.isView(item) ? Object.values(item) : item));
  } catch {
    return undefined;
  }
}

function fromText(given: string, fields?: Readonly<Record<string, unknown>>): BareAnswer {
  let text = trimLines(given).replace(LABEL, (label) => (given.search(COUNT_LINE) === 0 ? label : ""));
  const uncounted = text.replace(COUNT_LINE, "");
  // "Moves: 5" alone, or above more bare numbers, names a tile.
  if (/[^\d\s]|\d +\d/.test(uncounted)) text = trimLines(uncounted);
  text = trimLines(text.replace(LABEL, ""));
  if (!text.includes("\n")) text = text.trim().replace(/^(\*\*|`{1,3}|["$])([^"]+)\1\.?$/, "$2");
  return UNSOLVABLE.test(text.trim()) || OWN_UNSOLVABLE.test(text)
    ? { kind: "unsolvable" }
    : { kind: "text", text, fields };
}

function fromData(data: unknown): BareAnswer {
  if (typeof data !== "object" || data === null || Array.isArray(data))
    return fromText(typeof data === "string" ? data : (writeJson(data ?? []) ?? ""));
  const fields: Record<string, unknown> = { ...data };
  if (fields.status === "unsolvable" || fields.status === "none" || fields.solvable === false)
    return { kind: "unsolvable" };
  const value = FIELDS.map((name) => fields[name]).find((each) => typeof each === "string" || Array.isArray(each));
  if (value === undefined) return unreadable(`The answer's JSON has none of the fields ${FIELDS.join(", ")}.`);
  return fromText(typeof value === "string" ? value : (writeJson(value) ?? "?"), fields);
}

/** Takes an answer out of a code fence, a label or JSON. Arrays become their JSON text, and no answer becomes "". */
export function bareAnswer(answer: unknown): BareAnswer {
  const given = typeof answer === "string" ? answer : answer === undefined || answer === null ? "" : writeJson(answer);
  if (given === undefined) return unreadable("The answer is neither text nor plain data.");
  if (given.length > LONGEST_ANSWER) return unreadable("The answer is longer than 20,000,000 characters.");
  const plain = given
    .replace(COLOUR, "")
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ");
  const whole = /^\s*\{/.test(plain) ? parseJson(plain) : undefined;
  if (whole !== undefined) return fromData(whole);
  const pieces = offered(plain);
  if (new Set(pieces.map((piece) => piece.trim())).size > 1)
    return unreadable('There are several answers. Give one, or put "Final answer:" before the one that counts.');
  const data = /^\s*\{/.test(pieces[0]) ? parseJson(pieces[0]) : undefined;
  return data === undefined ? fromText(pieces[0]) : fromData(data);
}

/** "1 move", "2 moves". */
export const sayMoves = (moves: number): string => `${moves} ${moves === 1 ? "move" : "moves"}`;

/** How a right answer compares with the best, as the end of a sentence. */
export const sayAgainst = (own: number, best: number | undefined, word: "fewest" | "least"): string =>
  best === undefined ? "." : own <= best ? `, the ${word} possible.` : `; the ${word} is ${best}.`;
