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
const FIELDS = ["final_answer", "answer", "solution", "path", "moves", "directions", "grid"];

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with an escape.
const COLOUR = /\x1b\[[\d;]*m/g;
/** A reasoning model's drafts end here. */
const END_OF_THOUGHT = /<\/think(?:ing)?>/i;
const LEAD_IN = /^\s{0,8}(?:\w+[,!.] )?here(?:'s| is| are) [a-z ]{1,60}:[ \t]*\n?/i;
const FENCE = /^[ \t]*```[\w+-]*[ \t]*\n([\s\S]*?)^[ \t]*```/gm;
const TAGGED = /<answer>([^<]*(?:<(?!\/?answer>)[^<]*)*)<\/answer>|\\boxed\{(?:\\text\w*\{([^{}]*)\}|([^{}]*))\}/gi;
const ANSWER_LABEL =
  /(?:^|(?<=[.!] ))[ #*_]{0,8}(?:(?:so|the|my),? ){0,2}(final )?answer(?: is\b:?|[*_]{0,2} ?:|[*_]{0,2}$)(?:\*\*|__)?/gim;
const LABEL =
  /^ {0,8}(?:(?:the|shortest|found) ){0,2}(?:path|route|way|moves|steps|directions|solution|solved|tiles)(?: found| is)? ?[:=]/i;
const COUNT_LINE =
  /^ *(?:(?:(?:minimum|total|path|solution|number of|nodes) )*(?:length|cost|time|moves|steps|visited|expanded) ?[:=] ?[\d.]+ ?m?s?|(?:solved in )?\d+ (?:moves?|steps?)[.:]?) *$/gim;
const COUNT_BESIDE = /^\d+ (?:moves?|steps?): | \(\d+ (?:moves?|steps?)\)\.?$/gi;
/** A closing sentence of plain words, which neither moves nor takes the answer back. */
const REMARK = /\n\n[A-Z][a-z]*(?:,? (?:[a-z']+|\d+ (?:moves?|steps?))){2,40}[.!]$/;
const EXPLANATION = /\n[#*_ ]{0,8}(?:explanation|reasoning)[*_]{0,2}:[\s\S]*/i;
const SECOND_THOUGHT =
  /\b(?:up|down|left|right|north|south|east|west|\w+wards|\w*clockwise|then|or|but|not?|wait|actually|however|wrong|instead|unsolvable|impossible)\b/i;
const DOUBT =
  /\b(?:wait|actually|oops|instead|on second thoughts?|my mistake|(?:is|was|that's) (?:wrong|incorrect))\b/i;
const SUBJECT = "(?:(?:(?:this|the) (?:maze|puzzle|board|sudoku|grid)|it|there) (?:is |has )?|it's |there's )?";
const CLAIM = [
  "unsolve?able|insoluble|impossible|unreachable|not (?:solve?able|possible)|can(?:not|'t) be (?:solved|done)",
  "no (?:valid |possible )?(?:solutions?|path|route|way)(?: out| through(?: the maze)?| from (?:s|(?:the )?start) to (?:[efg]|(?:the )?(?:finish|end|exit|goal)))?(?: (?:was |is )?(?:found|exists?|possible))?",
].join("|");
/** A claim may give its grounds, if they neither hedge nor offer moves as well. */
const UNSOLVABLE = new RegExp(
  `^(?:none|-1)[.!]?$|^${SUBJECT}(?:${CLAIM})(?: puzzle| maze| board)?(?:[.!]?$|(?:,? (?:because|since)|[.:]| [-–—])\\s+((?:the|there|it|its|no|every|all) [a-z ,'-]{1,200})[.!]?$)`,
  "i",
);
const HEDGE = /\b(?:but|or|if|unless|maybe|however|though|answer|up|down|left|right|[udlr]{2,})\b/i;
const GIVES_UP =
  /\b(?:unsolve?able|(?:maze|puzzle|board|sudoku) (?:is impossible|has no solution|cannot be solved))\b/i;
/** What `solve` prints. */
const OWN_UNSOLVABLE =
  /^(?:There is no way through this maze: |This board can(?:not reach| reach neither) ).*(?:\n(?:The goals tried|It can be solved if) .*)?$/;

const GIVE_ONE = 'Give one, or put "Final answer:" before the one that counts.';

const unreadable = (reason: string): BareAnswer => ({ kind: "unreadable", reason });

/** Keeps the first line's indent, which a drawing needs. */
const trimLines = (text: string): string =>
  text.slice(text.lastIndexOf("\n", text.length - text.trimStart().length) + 1).trimEnd();

/** A piece that a text offers as its answer, and the words that follow it. */
interface Offer {
  readonly piece: string;
  readonly after: string;
}

const enclosed = (text: string, pattern: RegExp): Offer[] =>
  Array.from(text.matchAll(pattern), (match) => ({
    piece: match[1] ?? match[2] ?? match[3],
    after: text.slice(match.index + match[0].length),
  }));

function offered(text: string): Offer[] {
  const labels = [...text.matchAll(ANSWER_LABEL)];
  const final = labels.filter((label) => label[1]);
  const tagged = enclosed(text.slice(final[0]?.index), TAGGED);
  if (tagged.length > 0) return tagged;
  const parts = labels.flatMap((label, at) => {
    if (final.length > 0 && !label[1]) return [];
    const part = text.slice(label.index + label[0].length, labels[at + 1]?.index);
    // Bold type that begins before the label may end after the answer.
    return label[0].split("**").length === 2 ? part.replace(/\*\*(?=\.? *$)/m, "") : part;
  });
  return (parts.length > 0 ? parts : [text]).flatMap((part) => {
    const fenced = enclosed(part.trimStart(), FENCE);
    const isLeading = labels.length === 0 || part.trimStart().startsWith("```");
    if (fenced.length > 0 && isLeading) return fenced;
    if (labels.length === 0) return { piece: part.replace(LEAD_IN, ""), after: "" };
    const piece = part
      .replace(EXPLANATION, "")
      .trimEnd()
      .replace(REMARK, (remark) => (SECOND_THOUGHT.test(remark) ? remark : ""));
    return { piece, after: part.slice(piece.length) };
  });
}

function isClaim(text: string): boolean {
  const match = UNSOLVABLE.exec(text.replace(/[*_"]|^\s*'|'\.?$/g, "").trim());
  const grounds = match?.[1] ?? "";
  return match ? !HEDGE.test(grounds) && !DOUBT.test(grounds) : OWN_UNSOLVABLE.test(text);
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
  if (!text.includes("\n"))
    text = text
      .trim()
      .replace(COUNT_BESIDE, "")
      .replace(/^(\*\*|`{1,3}|["$])([^"]+)\1\.?$/, "$2");
  return isClaim(text) ? { kind: "unsolvable" } : { kind: "text", text, fields };
}

function fromData(data: unknown): BareAnswer {
  if (typeof data !== "object" || data === null || Array.isArray(data))
    return fromText(typeof data === "string" ? data : (writeJson(data ?? []) ?? ""));
  const fields: Record<string, unknown> = Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name.toLowerCase(), value]),
  );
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
    .replace(/\u00a0/g, " ")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  const whole = /^\s*\{/.test(plain) ? (parseJson(given) ?? parseJson(plain)) : undefined;
  if (whole !== undefined) return fromData(whole);
  const offers = offered(plain.split(END_OF_THOUGHT).at(-1) ?? "");
  if (new Set(offers.map(({ piece }) => piece.trim())).size > 1)
    return unreadable(`There are several answers. ${GIVE_ONE}`);
  const { piece, after } = offers[offers.length - 1];
  const data = /^\s*\{/.test(piece) ? parseJson(piece) : undefined;
  const bare = data === undefined ? fromText(piece) : fromData(data);
  const isTakenBack = DOUBT.test(after) || (bare.kind === "text" && GIVES_UP.test(after));
  return isTakenBack ? unreadable(`The words after the answer may take it back. ${GIVE_ONE}`) : bare;
}

/** "1 move", "2 moves". */
export const sayMoves = (moves: number): string => `${moves} ${moves === 1 ? "move" : "moves"}`;

/** How a right answer compares with the best, as the end of a sentence. */
export const sayAgainst = (own: number, best: number | undefined, word: "fewest" | "least"): string =>
  best === undefined ? "." : own <= best ? `, the ${word} possible.` : `; the ${word} is ${best}.`;
