// Our own form on one line, told from a classic puzzle with a remark after a semicolon.
import { CLUE_RULES } from "../../model/rules/list.js";
import { fieldsIn } from "../fields.js";
import { readNative } from "../native.js";
import { POSITION_LINE } from "../position-line.js";
import { type Format, puzzle } from "./format.js";

const FIELD = /^([a-z][a-z-]*)[\s\d,]*:\s*(.*)/i;
const SQUARES = /^(r\d+c\d+[\s,]*)+$/i;
const REMARK = /^(hints?|next|start|notes?|comment|solution|steps?|moves?|backdoors?|singles?)$/;
const NO_RULE =
  /^((classic(al)?|standard|normal|regular|plain|vanilla|basic|default|sudoku|none|null|false|no|0)\b|$)/i;

export const isTitleField = (text: string): boolean => /^title\s*:/i.test(text);

/** Whether the text is meant as a field that adds a rule, be it one that we have or not. */
export function isRuleField(text: string): boolean {
  const [, written = "", rest = ""] = FIELD.exec(text.slice(0, 500)) ?? [];
  const name = written.toLowerCase();
  if (name === "rule") return !NO_RULE.test(rest);
  if (name === "regions") return true;
  if (CLUE_RULES.has(name)) return /^[rc]\d/i.test(rest) || /^\S+ \d/.test(text);
  return name !== "" && name !== "title" && !REMARK.test(name) && SQUARES.test(rest);
}

export const nativeLine: Format = ({ text, placeAt }) => {
  if (!/^\s*(:[^;]{16,}|[^\s;,"#]{16,}\s*);/.test(text) || !text.includes(":")) return undefined;
  const [head, ...fields] = fieldsIn(text, placeAt);
  const isNative =
    fields.some((field) => isRuleField(field.text)) || (fields.length === 1 && isTitleField(fields[0].text));
  if (!isNative || (head.text[0] === ":" && !POSITION_LINE.test(head.text))) return undefined;
  const start = text.search(/\S/);
  return { found: [puzzle(readNative(head.text, (offset) => placeAt(start + offset), fields))], statesRules: true };
};
