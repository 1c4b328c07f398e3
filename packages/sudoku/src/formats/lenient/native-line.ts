// Tells the fields of our own form from titles and remarks.
import { CLUE_RULES, GRID_RULES } from "../../model/rules/list.js";
import { type Field, fieldsIn, isAboutField } from "../fields.js";
import { readNative } from "../native.js";
import { POSITION_LINE } from "../position-line.js";
import { type Format, type Line, puzzle } from "./format.js";
import { CLASSIC } from "./other-rules.js";

const FIELD = /^([a-z][a-z-]*)[\s\d,]*:\s*(.*)/i;
const NO_RULE = new RegExp(`^${CLASSIC}`, "i");
const DIAGONALS = /^(x|diagonal)$/;

export const isTitleField = (text: string): boolean => /^title\s*:/i.test(text);
export const isAuthorField = (text: string): boolean => /^author\s*:/i.test(text);

/** Whether the text is meant as a field that bears on the answer. */
function isRuleField(text: string): boolean {
  const [, written = "", rest = ""] = FIELD.exec(text.slice(0, 500)) ?? [];
  const name = written.toLowerCase();
  if (name === "rule") return !NO_RULE.test(rest);
  if (name === "regions") return true;
  if (name === "fog") return /^([rc]\d|$)/i.test(rest);
  if (name === "text" || name === "solution") return isAboutField(text);
  return CLUE_RULES.has(name) && (/^[rc]\d/i.test(rest) || /^\S+ \d/.test(text));
}

/** The fields of a line that begins with one, and has a rule among them. */
export function ruleFieldsIn({ text, placeAt }: Line): Field[] | undefined {
  const fields = /^\s*[a-z][^:]{0,40}:/i.test(text) ? fieldsIn(text, placeAt) : [];
  return fields.some((field) => isRuleField(field.text)) ? fields : undefined;
}

/** A line such as "variant: diagonal" or "X anti-knight", as a field, if it has only rules that need no clues. */
export function looseRulesIn({ text, placeAt }: Line): Field | undefined {
  if (text.length > 100 || !/diag|anti|cons|disj|wind|x.*sudoku|sudoku.*x|:\s*x/i.test(text)) return undefined;
  const names = text
    .toLowerCase()
    .replace(/^\s*(variants?|rules|constraints?)\s*[:=]|-?sudoku-?|\band\b/g, " ")
    .replace(/\b(anti|non)[ -]?/g, "$1-")
    .match(/[^\s,+&]+/g)
    ?.map((name) => name.replace(DIAGONALS, "diagonals"));
  return names?.every((name) => GRID_RULES.has(name)) ? { text: `rule: ${names.join(" ")}`, ...placeAt(0) } : undefined;
}

export const nativeLine: Format = ({ text, placeAt }) => {
  if (!/^\s*(:[^;]{16,}|[^\s;,"#]{16,}\s*);/.test(text) || !text.includes(":")) return undefined;
  const [head, ...fields] = fieldsIn(text, placeAt);
  const isNative =
    fields.some((field) => isRuleField(field.text)) ||
    (fields.length > 0 && fields.every((field) => isAboutField(field.text)));
  if (!isNative || (head.text[0] === ":" && !POSITION_LINE.test(head.text))) return undefined;
  const start = text.search(/\S/);
  return {
    found: [puzzle(readNative(head.text, (offset) => placeAt(start + offset), fields))],
    statesRules: true,
    rest: "",
  };
};
