// Directions as people write them: letters, words, compass points and arrows, with counts before or after.
import { nameValue } from "./options.js";

/** A direction, such as "up" or "up and left", and how many times it is taken. */
export interface DirectionRun {
  readonly way: string;
  readonly count: number;
}

/** What a puzzle adds to the four directions. */
export interface DirectionOptions {
  /** When "UR" and "up and right" are one move: where they stand apart from the other moves, or wherever they meet. */
  readonly slants?: "apart" | "always";
  /** More words, in small letters, and the way that each names. */
  readonly words?: Readonly<Record<string, string>>;
}

const MOST_MOVES = 5_000_000;
const WAYS = ["up", "down", "left", "right"];
const SLANTS = ["up and left", "up and right", "down and left", "down and right"];
const NAMES = new Map(
  [
    ...["u up north n ↑ ⬆ ^", "d down south s ↓ ⬇ v", "l left west w ← ⬅ <", "r right east e → ➡ >"],
    ...["northwest ↖", "northeast ↗", "southwest ↙", "southeast ↘"],
  ].flatMap((names, at) => names.split(" ").map((name) => [name, [...WAYS, ...SLANTS][at]] as const)),
);
const COUNTS = "one two three four five six seven eight nine ten".split(" ");
const LETTERS = /^(?:[udlr]+|[nsew]+|v+)$/;
const NUMBERING = /^ *(?:[-*•] +)?(?:(?:move|step) \d+ ?[.):]|\d+[.):](?= ))?|(?<= )\d+[.)](?= )/gm;
const FILLER =
  /\b(?:go|move|slide|steps?|squares?|cells?|times)\b|[\ufe0f()[\]{}]|(?<![a-z])[x×*](?= ?\d)|(?<=[a-z])[x×*](?=\d)|(?<=\d)[x×*]/g;
/** Programs often print the number of moves above them. */
const LENGTH_LINE = /^\d+\n(?=[a-z])/;
/** Single quotes pass only in pairs, since `R'` is L to a cube solver. */
const QUOTED = /'([^'\n,]*)'|"/g;

type Token = string | number;

const isVertical = (token: Token | undefined): boolean => token === "up" || token === "down";
const isLevel = (token: Token | undefined): boolean => token === "left" || token === "right";

function joinSlants(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens)
    joined.push(isLevel(token) && isVertical(joined.at(-1)) ? `${joined.pop()} and ${token}` : token);
  return joined;
}

/** The runs that a text gives, or a sentence that says why it gives none. */
export function readDirections(text: string, { slants, words = {} }: DirectionOptions = {}): DirectionRun[] | string {
  let plain = text
    .toLowerCase()
    .replace(LENGTH_LINE, "")
    .replace(QUOTED, " $1 ")
    .replace(NUMBERING, "")
    .replace(FILLER, " ");
  // Between letters or words, an arrow to the right only parts them.
  if (/[a-uw-z]/.test(plain)) plain = plain.replace(/[-=]>|[→>]/g, ",");
  const phrases = plain.split(/[,;\n]|\.(?!\d)|\bthen\b/).filter((phrase) => phrase.trim());
  const runs: DirectionRun[] = [];
  let total = 0;
  for (const phrase of phrases) {
    let groups: Token[][] = [];
    for (const word of phrase.replace(/\s+/g, " ").replaceAll(" and ", "-").match(/\S+/g) ?? []) {
      const tokens: Token[] = [];
      for (const [piece] of word.matchAll(/\d+|\p{L}+|[^-_]/gu)) {
        const way = Object.hasOwn(words, piece) ? words[piece] : NAMES.get(piece);
        const slant = /^(up|down)(left|right)$/.exec(piece);
        if (way) tokens.push(way);
        else if (slant) tokens.push(`${slant[1]} and ${slant[2]}`);
        else if (/^\d/.test(piece)) tokens.push(Number(piece));
        else if (COUNTS.includes(piece)) tokens.push(COUNTS.indexOf(piece) + 1);
        else if (piece === "once" || piece === "twice") tokens.push(piece === "once" ? 1 : 2);
        else if (LETTERS.test(piece)) for (const letter of piece) tokens.push(NAMES.get(letter) ?? letter);
        else if (piece !== "and") return `${nameValue(piece)} is not a move.`;
      }
      const isPair = tokens.filter((token) => typeof token === "string").length === 2;
      if (tokens.length > 0) groups.push(slants && isPair ? joinSlants(tokens) : tokens);
    }
    // A count that stands alone goes with a word beside it.
    if (groups.some((group) => group.every((token) => typeof token === "number"))) groups = [groups.flat()];
    for (const group of groups) {
      const tokens = slants === "always" ? joinSlants(group) : group;
      const side = typeof tokens[0] === "number" ? -1 : 1;
      for (const [at, token] of tokens.entries()) {
        if (typeof token === "number") {
          if (token === 0 || typeof tokens[at - side] !== "string") return `The number ${token} counts no move.`;
          continue;
        }
        const beside = tokens[at + side];
        const count = typeof beside === "number" ? beside : 1;
        total += count;
        if (total > MOST_MOVES) return "There are more than 5,000,000 moves.";
        runs.push({ way: token, count });
      }
    }
  }
  return runs;
}
