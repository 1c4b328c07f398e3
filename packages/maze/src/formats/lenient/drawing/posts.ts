// Drawings of posts and walls: +---+ of any width and height, and micromouse's o---o.
import { gcd } from "../../gcd.js";
import { hasText, type Line, type ParseOptions, type TextReading, textError } from "../../source.js";
import { contestEnds } from "../micromouse.js";
import type { Frame } from "./frame.js";
import { readFrame } from "./read.js";

const POSTS = /^\s*[+oO][-+oO\s*SFEGv^]*[+oO]\s*$/;

/** Whether a line can be the top of a drawing. */
const isBorder = ({ text }: Line): boolean => /^\s*[+oO][-\s]/.test(text) && text.includes("-") && POSTS.test(text);

type Measures = Omit<Frame, "above" | "hasWallAbove" | "hasWallLeft">;

/** `source` begins at the top wall. */
function measure(source: readonly Line[]): Measures {
  const indent = source[0].text.search(/\S/);
  const post = source[0].text[indent];
  const width = source[0].text.trimEnd().length - indent - 1;
  const isPostLine = ({ text }: Line): boolean =>
    text.trimStart()[0] === post &&
    (post === "+" || /^\s*.[-\s][-\s*+SFEGv^]*[oO]/.test(text) || text === source[0].text);
  const lines = source.filter(hasText);
  const last = lines.findLastIndex(isPostLine);
  const extra = lines.slice(last + 1).find(({ text }) => /^\s*\|/.test(text));
  if (extra || last === 0) throw textError(extra ?? lines[0], 0, "the drawing ends without its bottom wall.");

  const postLines: Line[] = [];
  const bands: Line[][] = [];
  let pitch = width;
  for (const line of lines.slice(0, last + 1)) {
    if (!isPostLine(line)) {
      bands[bands.length - 1].push(line);
      continue;
    }
    const length = line.text.trimEnd().length;
    if (line.text[indent] !== post || length !== indent + width + 1) {
      throw textError(
        line,
        length - 1,
        `this line of posts does not line up with the first, on line ${source[0].number}.`,
      );
    }
    for (let at = line.text.indexOf(post); at >= 0; at = line.text.indexOf(post, at + 1)) {
      pitch = gcd(at - indent, pitch);
      if (pitch < 2) throw textError(line, at, "this post is out of line. Posts stand at even distances.");
    }
    postLines.push(line);
    bands.push([]);
  }
  const below = source.filter(({ number }) => number > lines[last].number);
  return { indent, pitch, postLines, below, bands: bands.slice(0, -1), columns: width / pitch };
}

function hasWallAlong({ indent, pitch }: Measures, line: Line, column: number): boolean {
  const from = indent + column * pitch + 1;
  let dashes = 0;
  for (let at = from; at < from + pitch - 1; at++) if (line.text[at] === "-") dashes++;
  if (dashes > 0 && dashes < pitch - 1)
    throw textError(line, from, "this wall is partly drawn. Complete it or clear it.");
  return dashes > 0;
}

function checkBars({ indent, pitch, columns }: Measures, line: Line): void {
  for (let at = line.text.indexOf("|"); at >= 0; at = line.text.indexOf("|", at + 1)) {
    if ((at - indent) % pitch !== 0 || at < indent || at > indent + columns * pitch) {
      throw textError(line, at, "this wall does not stand under a post. Line it up, with spaces and not tabs.");
    }
  }
}

/** Nothing if no line can be the top wall. */
export function readPostDrawing(source: readonly Line[], options: ParseOptions): TextReading | undefined {
  const top = source.findIndex(isBorder);
  if (top < 0) return undefined;
  const measures = measure(source.slice(top));
  const { indent, pitch, postLines, bands } = measures;
  for (const line of bands.flat()) checkBars(measures, line);
  const frame: Frame = {
    ...measures,
    above: source.slice(0, top),
    hasWallAbove: (row, column) => hasWallAlong(measures, postLines[row], column),
    hasWallLeft: (row, column) => bands[row].some(({ text }) => text[indent + column * pitch] === "|"),
  };
  const reading = readFrame(frame, options);
  const isContest = postLines[0].text[indent] !== "+" && reading.openings.length === 0;
  return isContest ? { ...reading, custom: contestEnds(reading.layout) } : reading;
}
