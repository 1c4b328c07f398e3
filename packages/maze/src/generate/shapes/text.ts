import { MazeError } from "../../model/error.js";
import { GLYPHS } from "./font.js";
import { type Outline, traceOutline } from "./outline.js";

export const MOST_CHARACTERS = 100;

// In the font's units. The pen is as broad as the holes that it leaves, so a letter is five strokes high.
const PEN = 2;
const HEIGHT = 8 + PEN;
const GAP = 2;
const SPACE = 3;
const PIXELS = 8;
/** Words go on to a new line rather than make the text more than so many times as wide as it is high. */
const WIDEST = 4;

type Stroke = readonly (readonly [x: number, y: number])[];

function strokesOf(character: string): Stroke[] {
  const glyph = character === " " ? "" : GLYPHS[character];
  if (glyph === undefined) {
    const marks = Object.keys(GLYPHS).filter((known) => /\W/.test(known));
    throw new MazeError(
      "bad-option",
      `the text holds ${JSON.stringify(character)}, and the font has only A to Z, digits and ${marks.join(" ")}. Use a picture of the text.`,
    );
  }
  return (glyph.match(/\d+/g) ?? []).map((stroke) => (stroke.match(/../g) ?? []).map(([x, y]) => [+x, +y]));
}

function advanceOf(character: string): number {
  const across = strokesOf(character).flatMap((stroke) => stroke.map(([x]) => x));
  return across.length > 0 ? Math.max(...across) + PEN + GAP : SPACE;
}

const widthOf = (line: string): number => [...line].reduce((sum, character) => sum + advanceOf(character), 0);

function wrap(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Line breaks are kept, if there are any. */
function linesOf(text: string): string[] {
  const typed = text.split(/\s*[\r\n]\s*/).map((line) => line.split(/\s+/));
  if (typed.length > 1) return typed.map((words) => words.join(" "));
  const area = widthOf(typed[0].join(" ")) * (HEIGHT + GAP);
  return wrap(typed[0], Math.max(Math.sqrt(WIDEST * area), ...typed[0].map(widthOf)));
}

/** The pen is square, so that upright and level strokes end on the cells' own lines, with its corners cut for slopes. */
function drawSegment(ink: Uint8Array, width: number, [x0, y0]: Stroke[0], [x1, y1]: Stroke[0]): void {
  const side = PEN * PIXELS;
  const corner = x0 !== x1 && y0 !== y1 ? side / 4 : 0;
  const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0)) * PIXELS;
  for (let step = 0; step <= steps; step++) {
    const left = Math.round(PIXELS * (x0 + ((x1 - x0) * step) / steps));
    const top = Math.round(PIXELS * (y0 + ((y1 - y0) * step) / steps));
    for (let down = 0; down < side; down++) {
      const inset = Math.max(0, corner - Math.min(down, side - 1 - down));
      const first = (top + down) * width + left;
      ink.fill(1, first + inset, first + side - inset);
    }
  }
}

export function outlineOfText(given: string): Outline {
  const text = given.trim().normalize().toUpperCase().replaceAll("’", "'");
  if (text === "") throw new MazeError("bad-option", "the text is empty.");
  if (text.length > MOST_CHARACTERS)
    throw new MazeError("too-large", `the text has ${text.length} characters, and the most is ${MOST_CHARACTERS}.`);
  const lines = linesOf(text);
  const widest = Math.max(...lines.map(widthOf));
  const [width, height] = [widest * PIXELS, lines.length * (HEIGHT + GAP) * PIXELS];
  const ink = new Uint8Array(width * height);
  lines.forEach((line, row) => {
    let left = Math.floor((widest - widthOf(line)) / 2);
    for (const character of line) {
      for (const stroke of strokesOf(character)) {
        const points: Stroke = stroke.map(([x, y]) => [left + x, row * (HEIGHT + GAP) + y]);
        for (let at = 0; at < Math.max(1, points.length - 1); at++)
          drawSegment(ink, width, points[at], points[at + 1] ?? points[at]);
      }
      left += advanceOf(character);
    }
  });
  return { ...traceOutline(width, height, (x, y) => ink[y * width + x] === 1), coarsest: PIXELS };
}
