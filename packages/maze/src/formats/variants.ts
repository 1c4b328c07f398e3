// Headers and fields that change a maze's rules. To pass over one would be to answer a different maze.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { type Line, textError } from "./source.js";

const VARIANT =
  /\b(hex(agon(al|s)?)?|triang(les?|ular)|circ(le|ular)|polar|weave|weaving|woven|crossings|bridges|tunnels|weight(s|ed)?|costs|tor(us|oidal)|cylind(er|rical)|wrap(s|ped|ping|around)?|m[oö]bius|diagonals?|portals?|teleport(s|ers?)?|one.?way|(8|eight).?(way|connected))\b/i;
/** A line that sets the kind of grid, whatever its value. */
const SETTING =
  /^(?:(?:grid|topology|tiling|variant|connectivity|neighbou?rs)\s*[:=]|(?:topology|tiling)\s)\s*(\w.*)$/i;
const PLAIN = /^(squares?|rect\w*|orthogonal|plane|flat|classic|standard|normal|none|4|\d+\s*(x|×|by)\s*\d+)\b/i;
const DENIED = /\b(no|not|none|false|off|without)\b|[:=\s]0$/i;
const OTHER_GRID = /hex|triang|circ|polar|weav|woven|crossings|bridges|tunnels/i;
const LONGEST_HEADER = 200;

/** What to do instead, by the rule that is named. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/weight|cost/i, "Costs are read from a grid of digits, with --weights."],
  [/diagonal|\b(8|eight)/i, "A file cannot ask for diagonal steps: use --diagonals."],
  [OTHER_GRID, 'A maze on such a grid is read only in the native format, which opens with a line such as "grid: hex".'],
];
const OTHERWISE = "Only flat mazes, whose passages join neighbours and go both ways, can be read.";
const adviceOn = (words: string): string => ADVICE.find(([rule]) => rule.test(words))?.[1] ?? OTHERWISE;

/** Whether a setting's value says only that the maze is an ordinary one. */
export const isPlain = (value: string): boolean => PLAIN.test(value);

function namesVariant(words: string): boolean {
  const value = SETTING.exec(words)?.[1];
  if (value !== undefined && !isPlain(value)) return true;
  // A sentence may mention a word in passing; a header is short, or has a name and a value.
  const isHeader = words.split(" ").length <= 4 || /^[\w-]+ ?[:=]/.test(words) || VARIANT.exec(words)?.index === 0;
  const isCredit = /^(name|title|author|by|source|file)\b/i.test(words);
  return isHeader && !isCredit && VARIANT.test(words) && !DENIED.test(words);
}

/** Where a header settles the grid, a title may name it. */
export function refuseVariantLines(lines: readonly Line[], hasGrid = false): void {
  for (const line of lines) {
    const head = line.text.slice(0, LONGEST_HEADER);
    if (!/[a-z]{3}/i.test(head)) continue;
    const words = head
      .replace(/^[\s#/%;"]+/, "")
      .replace(/[\s,;"]+/g, " ")
      .trim();
    if (namesVariant(hasGrid ? words.replace(new RegExp(OTHER_GRID, "gi"), "square") : words))
      throw textError(
        line,
        0,
        `${JSON.stringify(words)} changes the rules. ${adviceOn(words)} If it is a title, remove it.`,
      );
  }
}

const FIELDS = ["rows", "columns", "start", "finishes"];
export const REMARKS = ["seed", "id", "name", "title", "author", "comment", "description"];

/** JSON may come from anywhere, but a program may keep its own notes on a live maze. */
export function refuseUnknownFields(data: object, own: readonly string[], isLive: boolean): void {
  for (const [name, value] of Object.entries(data)) {
    if ([FIELDS, own, REMARKS].some((known) => known.includes(name)) || value === undefined) continue;
    if (name === "grid" && value === "square") continue;
    if (isLive && !namesVariant(`${name}: ${typeof value === "object" ? "" : String(value)}`)) continue;
    const fault = `the maze has the unknown field ${JSON.stringify(name)}, holding ${nameValue(value)}`;
    throw new MazeError(
      "bad-option",
      `${fault}, which could change the answer. ${adviceOn(`${name} ${nameValue(value)}`)}`,
    );
  }
}
