// The names of rules. A title or a comment that has one tells of a rule that the puzzle must have among its fields.
import { RULES } from "../../model/rules/list.js";
import type { Words } from "../../model/rules/rule.js";

/** The words for rules that the table lacks, which no puzzle keeps. */
const LACKING: Words = {
  anywhere: [
    "anti.?queen|samurai|argyle|asterisk|girandola|cent(re|er).?dot",
    "toroidal|magic.?squares?|futoshiki|kenken|calcudoku",
  ].join("|"),
  besideSudoku: "miracle|offset|chess|frame",
};
const WORDS: readonly Words[] = [
  LACKING,
  ...RULES.flatMap(({ name, words }) => (words ? { keptBy: new RegExp(name), ...words } : [])),
];
const NAMES = WORDS.flatMap(({ anywhere }) => anywhere ?? []).join("|");
const KINDS = WORDS.flatMap(({ besideSudoku }) => besideSudoku ?? []).join("|");
const TECHNIQUE = String.raw`(?![\s-]?(wing|chain|cycle|colou?r))`;
export const CLASSIC = String.raw`["'\s[]*((classic(al)?|standard|normal|regular|plain|vanilla|basic|default|sudoku|none|null|false|no(?!.?boxes)|0)\b|["'\]]|$)`;

const SIGNS = [
  `(${NAMES})(sudoku|cages?)?`,
  `sudoku[ -]?(${KINDS})${TECHNIQUE}|(${KINDS})[ -]?sudoku`,
  // A short value is a rule's name, known or not. A long one is a sentence, which the names above judge.
  String.raw`(variants?|variation|rules?|ruleset|constraints?)["']?\s?[:=](?!${CLASSIC})["'\s[]{0,9}[a-z][\w-]*( [\w-]+){0,2}(?=\s*($|["',;#&\]]))`,
].map((sign) => `(?:${sign})`);
const SIGN = new RegExp(`(?:^|[^a-z])(${SIGNS.join("|")})(?![a-z])`, "gi");
const LONE_X = /(?:^[\s#]*|[.\d]{81}[\s,;:#"]+)(X)["\s]*(?:$|[,;])|^[\s"]*(X)[\s,;:"]+[.\d]{81}/;
const TURNED_OFF = /^["']?\s*[:=]\s*(false|no|none|null|off|0|\[\]|"")\s*($|[,;}&])/i;
const SYMMETRY = /(anti.?)?diagonal(ly)?[\s-]symmetr|symmetry["':=\s]{1,5}(anti.?)?diagonal/gi;
/** A link that holds a puzzle is judged by its own format, and any other says nothing of this puzzle. */
const LINK = /(https?:\/\/|\b[\w-]{1,63}\.[a-z]{2,6}\/)[^\s,;"]*/g;

const RULE_WORD = new RegExp(`${NAMES}|(?<![a-z])(${KINDS})(?=s?(?![a-z]))`, "gi");

/** Whether a sign has the words of some rules, and a puzzle's fields keep each of them. */
function isKept(sign: string, fields: string): boolean {
  const keeps = (word: string): boolean =>
    WORDS.some(
      ({ anywhere = "", besideSudoku = "", keptBy }) =>
        keptBy?.test(fields) && new RegExp(`^(${anywhere}|${besideSudoku})$`, "i").test(word),
    );
  return (
    sign
      .replace(/sudoku/gi, " ")
      .match(RULE_WORD)
      ?.every(keeps) ?? false
  );
}

/** The words with which this line names a rule, if it does, and the line of the `puzzle` does not have that rule. */
export function ruleNamedIn(line: string, puzzle = ""): string | undefined {
  if (!/\p{L}/u.test(line)) return undefined;
  const fields = puzzle.replace(/^[^;]*(; title:[^;]*)?/, "");
  const text = (line.includes("/") ? line.replace(LINK, "") : line)
    .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
    .replaceAll("_", " ")
    .replace(SYMMETRY, "");
  // Most lines have no sign, and `matchAll` would copy the pattern for each.
  for (const { 0: whole, 1: name, index } of text.search(SIGN) < 0 ? [] : text.matchAll(SIGN)) {
    const end = index + whole.length;
    if (!TURNED_OFF.test(text.slice(end, end + 20)) && !isKept(name, fields))
      return name.replace(/["'[]/g, "").trim().slice(0, 60);
  }
  return line.includes("X") && LONE_X.test(line) && !isKept("X", fields) ? "X" : undefined;
}

/** The same for a name in a program, such as a field or a link's path, whose words may run together. */
export const ruleInName = (name: string): string | undefined =>
  ruleNamedIn(name) ?? new RegExp(`${NAMES}|kendoku|str8ts|colou?r-?sudoku`, "i").exec(name)?.[0];

/** Whether an object's field of this name would add a rule. Any other, such as a title, changes no answer. */
export const isRuleKey = (key: string): boolean =>
  /variant|rule|constraint|regions|cage|knight|arrow|window/i.test(key) || ruleInName(key) !== undefined;
