// Lines that ask for another puzzle than ours. To pass over one as a title would be to answer the wrong question.
import { FifteenError } from "../model/error.js";
import { isGoalLine } from "./goal.js";
import { COMMENT } from "./source.js";

const OTHER_RULES =
  /\b(tor(us|oid(al)?)|wrap(s|ped|ping|around)?|cylind(er|rical)|loopover|spiral|snake|hexagonal|diagonals?|mtm|multi-tile)\b/i;
const RULE_FIELD =
  /^\W*(variant|rules?|topology|metric|walls?|blocked|fixed|obstacles?|weights?|costs?)\W?\s*[:=]\s*\S/i;
const SWITCHED_OFF = /[:=]\W*(no|none|false|off|0|classic|standard|normal|plain|stm)\W*$/i;
const GOAL_FIELD =
  /^\W*((goal|target)([\s_-]?(state|board|position|configuration))?|(final|end)[\s_-]?(state|board|position))["']?\s*([:=,;]|$|[\d[(]|blank)/i;

const HEADERS: readonly { isIn(line: string): boolean; readonly fault: string }[] = [
  {
    isIn: (line) => GOAL_FIELD.test(line) && !isGoalLine(line),
    fault: 'gives a goal that cannot be read. Write "goal: blank-last" or "goal: blank-first" in its place',
  },
  {
    isIn: (line) => (OTHER_RULES.test(line) || RULE_FIELD.test(line)) && !SWITCHED_OFF.test(line),
    fault: "names rules that are not supported. For the plain puzzle, remove it or put # before it",
  },
];

export function refusedHeader(lines: readonly string[]): FifteenError | undefined {
  for (const [index, raw] of lines.entries()) {
    if (!/[a-z]{3}/i.test(raw)) continue;
    const line = raw.slice(0, 200).normalize("NFKC").replace(COMMENT, "").trim();
    // JSON on one line names its own unknown fields.
    const header = /^\[?\{.*"tiles"/.test(raw) ? undefined : HEADERS.find(({ isIn }) => isIn(line));
    if (!header) continue;
    return new FifteenError("bad-text", `"${line.slice(0, 60)}" ${header.fault}.`, { line: index + 1, column: 1 });
  }
  return undefined;
}
