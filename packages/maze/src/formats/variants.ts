// Headers and fields that change a maze's rules. To pass over one would be to answer a different maze.
import { claimOf, nameValue, quoteLine } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { isComment, type Line, textError } from "./source.js";

const VARIANT =
  /\b(hex(agon(al|s)?)?|triang(les?|ular)|circ(le|ular)|polar|weave|weaving|woven|crossings|bridges|tunnels|weight(s|ed)?|costs|tor(us|oidal)|cylind(er|rical)|wrap(s|ped|ping|around)?|m[oö]bius|diagonals?|portals?|teleport(s|ers?)?|one.?way|(only|just)( \w+)? (right|down) (and|or) (right|down)|(8|eight).?(way|connected))\b/i;
const OTHER_GRID = /hex\w*|triang\w*|circ\w*|polar|weav\w*|woven|crossings|bridges|tunnels/i;

/** What to do instead, by the rule that is named. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/weight|cost/i, 'Costs are read below a maze, under the line "costs:", or from a grid of digits with --weights.'],
  [/diagonal|\b(8|eight)/i, "A file cannot ask for diagonal steps: use --diagonals."],
  [OTHER_GRID, 'A maze on such a grid is read only in the native format, which opens with a line such as "grid: hex".'],
];
const OTHERWISE = "Only flat mazes, whose passages join neighbours and go both ways, can be read.";
const adviceOn = (words: string): string => ADVICE.find(([rule]) => rule.test(words))?.[1] ?? OTHERWISE;

const namesRule = (words: string): boolean => claimOf(words, { rules: VARIANT }) === "rule";

/** A comment is inert, unless it has the form of a header: a few words, or a name and a value. */
const isRemark = (line: Line, words: string): boolean =>
  isComment(line) && words.split(" ").length > 4 && !/^[\w-]+ ?[:=]/.test(words);

/** Where a header settles the grid, a title may name it. */
export const GRID_WORDS = new RegExp(OTHER_GRID, "gi");

/** Runs before a text is read, since its rule is a better reason than any fault in its rows. `honoured` may be named. */
export function refuseRules(lines: readonly Line[], honoured?: RegExp): void {
  for (const line of lines) {
    const head = line.text.slice(0, 1000);
    if (!/[a-z]{3}/i.test(head)) continue;
    const words = head.replace(/^[\s#/%;"]+|[\s,;"]+$/g, "").replace(/[\s"]+/g, " ");
    const others = honoured ? words.replace(honoured, "square") : words;
    if (isRemark(line, words) || !namesRule(others)) continue;
    throw textError(
      line,
      0,
      `${quoteLine(words)} changes the rules. ${adviceOn(others)} If it is a title, put // before it.`,
    );
  }
}

const FIELDS = ["rows", "columns", "start", "finishes"];
export const REMARKS = ["seed", "id", "name", "title", "author", "comment", "description"];

/** JSON may come from anywhere, but a program may keep its own notes on a live maze. */
export function refuseUnknownFields(data: object, own: readonly string[], isLive: boolean): void {
  for (const name of Object.keys(data)) {
    if (FIELDS.includes(name) || own.includes(name) || REMARKS.includes(name)) continue;
    const value: unknown = Reflect.get(data, name);
    if (value === undefined) continue;
    if (name === "grid" && value === "square") continue;
    if (isLive && !namesRule(`${name}: ${typeof value === "object" ? "" : String(value)}`)) continue;
    const fault = `the maze has the unknown field ${JSON.stringify(name)}, holding ${nameValue(value)}`;
    throw new MazeError(
      "bad-option",
      `${fault}, which could change the answer. ${adviceOn(`${name} ${nameValue(value)}`)}`,
    );
  }
}
