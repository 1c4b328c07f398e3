// Drawings of posts and walls: +---+ of any width and height, and micromouse's o---o.
import {
  carve,
  checkSize,
  indexOf,
  type Layout,
  LEFT,
  SOLID,
  type Square,
  UP,
  walledLayout,
} from "../../model/maze.js";
import { gcd } from "../gcd.js";
import { count, hasText, type Line, type ParseOptions, placeIn, type Reading, textError } from "../source.js";
import { Marks } from "./marks.js";

const POSTS = /^\s*[+oO][-+oO\s*SFEGv^]*[+oO]\s*$/;

/** Whether a line can be the top of a drawing. */
export const isBorder = ({ text }: Line): boolean =>
  /^\s*[+oO][-\s]/.test(text) && text.includes("-") && POSTS.test(text);

interface Frame {
  readonly indent: number;
  /** The characters from one post to the next. */
  readonly pitch: number;
  readonly postLines: readonly Line[];
  /** For each row of squares, the lines between its two lines of posts. */
  readonly bands: readonly (readonly Line[])[];
  readonly columns: number;
}

function measure(source: readonly Line[]): Frame {
  const indent = source[0].text.search(/\S/);
  const post = source[0].text[indent];
  const width = source[0].text.trimEnd().length - indent - 1;
  const isPostLine = ({ text }: Line): boolean =>
    text.trimStart()[0] === post &&
    (post === "+" || /^\s*.[-\s][-\s*+SFEGv^]*[oO]/.test(text) || text === source[0].text);
  const lines = source.filter(hasText);
  const last = lines.findLastIndex(isPostLine);
  const stray = lines.slice(last + 1).find(({ text }) => /^\s*\|/.test(text));
  if (stray || last === 0) throw textError(stray ?? lines[0], 0, "the drawing ends without its bottom wall.");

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
  return { indent, pitch, postLines, bands: bands.slice(0, -1), columns: width / pitch };
}

function hasWallAlong({ indent, pitch }: Frame, line: Line, column: number): boolean {
  const from = indent + column * pitch + 1;
  let dashes = 0;
  for (let at = from; at < from + pitch - 1; at++) if (line.text[at] === "-") dashes++;
  if (dashes > 0 && dashes < pitch - 1)
    throw textError(line, from, "this wall is partly drawn. Complete it or clear it.");
  return dashes > 0;
}

function checkBars({ indent, pitch, columns }: Frame, line: Line): void {
  for (let at = line.text.indexOf("|"); at >= 0; at = line.text.indexOf("|", at + 1)) {
    if ((at - indent) % pitch !== 0 || at < indent || at > indent + columns * pitch) {
      throw textError(line, at, "this wall does not stand under a post. Line it up, with spaces and not tabs.");
    }
  }
}

function readContents(frame: Frame, layout: Layout): Marks {
  const marks = new Marks();
  // Small letters are distances, unless they are the only labels there are.
  const hasLabels = frame.bands.some((band) => band.some(({ text }) => /[^\s|*#/sfeg]/.test(text)));
  frame.bands.forEach((band, row) => {
    for (const line of band) {
      checkBars(frame, line);
      for (const { 0: symbol, index } of line.text.matchAll(hasLabels ? /\b[SFEG]\b|#+/g : /[sfeg]|#+/g)) {
        const column = Math.min(frame.columns - 1, Math.max(0, Math.floor((index - frame.indent) / frame.pitch)));
        if (symbol[0] === "#") layout.squares[indexOf(layout, { row, column })] = SOLID;
        else if (symbol.toUpperCase() === "S") marks.addStart({ row, column }, line, index);
        else marks.finishes.push({ row, column });
      }
    }
  });
  readOuterMarks(frame, marks);
  return marks;
}

/** A letter in a gap of the top or bottom wall marks the square within, if no square has such a mark. */
function readOuterMarks({ indent, pitch, postLines, bands }: Frame, marks: Marks): void {
  const [hasStart, hasFinish] = [marks.start !== undefined, marks.finishes.length > 0];
  for (const [row, line] of [
    [0, postLines[0]],
    [bands.length - 1, postLines[bands.length]],
  ] as const) {
    for (const { 0: letter, index } of line.text.matchAll(/[SFEG]/g)) {
      if ((index - indent) % pitch === 0)
        throw textError(line, index, "this mark stands on a post. Put it in a square.");
      const square = { row, column: Math.floor((index - indent) / pitch) };
      if (letter === "S" && !hasStart) marks.addStart(square, line, index);
      if (letter !== "S" && !hasFinish) marks.finishes.push(square);
    }
  }
}

/** `source` begins at the top wall. */
export function readDrawing(source: readonly Line[], { onNote }: ParseOptions): Reading {
  const frame = measure(source);
  const { indent, pitch, postLines, bands, columns } = frame;
  checkSize(bands.length, columns, placeIn(source[0]));
  const layout = walledLayout(bands.length, columns);
  const { start, finishes } = readContents(frame, layout);
  const openings: Square[] = [];
  const join = (index: number, way: number, other: number): void => {
    if (!((layout.squares[index] | layout.squares[other]) & SOLID)) carve(layout, index, way);
  };
  bands.forEach((band, row) => {
    const hasBar = (column: number): boolean => band.some(({ text }) => text[indent + column * pitch] === "|");
    for (let column = 0; column < columns; column++) {
      const index = row * columns + column;
      const [isOpenAbove, isOpenLeft] = [!hasWallAlong(frame, postLines[row], column), !hasBar(column)];
      if (isOpenAbove && row > 0) join(index, UP, index - columns);
      if (isOpenLeft && column > 0) join(index, LEFT, index - 1);
      const leadsOut =
        (isOpenAbove && row === 0) ||
        (isOpenLeft && column === 0) ||
        (column === columns - 1 && !hasBar(columns)) ||
        (row === bands.length - 1 && !hasWallAlong(frame, postLines[row + 1], column));
      if (leadsOut) openings.push({ row, column });
    }
  });
  if (openings.length > 2) onNote?.(`The outside is always walled: closed ${count(openings.length, "gap")} in it.`);
  return { layout, start, finishes, openings };
}
