// What `JSON.stringify` made of a board, or of a list of them. Read as loose text, a board would lose its size.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { readData } from "./data.js";
import { goalLine } from "./goal-line.js";
import { bracketed, type Format, faultAt, type Line, readWith, splitLines } from "./source.js";
import { typed } from "./typed.js";

const OPENING = /^\s*(\[\s*)?\{\s*"/;
/** Lines. Without a bound, each of many unclosed objects would be followed to the end of the text. */
const TILES_WITHIN = 200;

function toBoard(value: unknown): Board {
  const { rows, columns, tiles, goal: _, ...others } = Object(value) as Record<string, unknown>;
  if (!Array.isArray(tiles)) throw new FifteenError("bad-tiles", 'a board needs the field "tiles", an array.');
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const message = `the field ${nameValue(unknown)} is not known. A board has rows, columns, tiles and goal.`;
    throw new FifteenError("bad-text", message);
  }
  const shape = Array.isArray(tiles[0]) ? readData(tiles) : undefined;
  const side = Math.round(Math.sqrt(tiles.length));
  return readData({
    rows: rows ?? shape?.rows ?? side,
    columns: columns ?? shape?.columns ?? side,
    tiles: shape?.tiles ?? tiles,
  });
}

/** The field "goal": a name, a board's text, its rows, an object like the board's, or tiles in the board's shape. */
function toGoal(goal: unknown, { rows, columns }: Board, line: number): Line[] {
  if (goal === undefined) return [];
  if (typeof goal === "string") {
    const [[found], more] = readWith([goalLine, typed], splitLines(`goal: ${goal.trim()}`), false, (at) => line + at);
    if (found.kind !== "refusal" && !more) return [found];
    throw new FifteenError(
      "bad-text",
      `the goal must be blank-first, blank-last, spiral or a board, not ${nameValue(goal)}.`,
    );
  }
  const data = !Array.isArray(goal) ? goal : Array.isArray(goal[0]) ? { tiles: goal } : { rows, columns, tiles: goal };
  try {
    return [{ kind: "goal", line, goal: toBoard(data) }];
  } catch (error) {
    if (!(error instanceof FifteenError)) throw error;
    throw new FifteenError("bad-text", `the goal cannot be read: ${error.message}`);
  }
}

function toLines(value: unknown, line: number): Line[] {
  try {
    const board = toBoard(value);
    return [...toGoal(Object(value).goal, board, line), { kind: "data", line, board }];
  } catch (error) {
    if (error instanceof FifteenError) return [faultAt(line, error.message, error.code)];
    throw error;
  }
}

export const json: Format = (source) => {
  const { lines, at, span } = source;
  if (!/^\s*[[{]/.test(span.text) || !OPENING.test(lines.slice(at, at + 6).join(""))) return undefined;
  if (!lines.slice(at, at + TILES_WITHIN).some((line) => line.includes('"tiles"'))) return undefined;
  const spans = bracketed(source, (text, line) => ({ text, line, column: 1 }));
  const text = spans.map((each) => each.text).join("\n");
  if (!text.includes('"tiles"')) return undefined;
  let values: unknown[];
  try {
    values = [JSON.parse(text.trim().replace(/,$/, ""))].flat();
  } catch {
    return { found: [faultAt(span.line, "the JSON that begins here is damaged or cut short.")], length: spans.length };
  }
  return { found: values.flatMap((value) => toLines(value, span.line)), length: spans.length };
};
