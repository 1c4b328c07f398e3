// Text, broken into lines and set.
import type { Face, Item, Measure } from "../page.js";
import { type Block, HAIR } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";

const wordsOf = (text: string): string[] => text.match(/[^ \t\r\n]+/g) ?? [];
/** An accent stays with its letter. */
const lettersOf = (text: string): string[] => text.match(/.\p{M}*/gsu) ?? [];

/** Breaks at spaces, and inside a word that is longer than a line. */
export function wrap(measure: Measure, text: string, face: Face, width: number): string[] {
  const fits = (line: string): boolean => measure(line, face) <= width + HAIR;
  const words = wordsOf(text);
  if (words.length && fits(words.join(" "))) return [words.join(" ")];
  const lines: string[] = [];
  const add = (piece: string, joint: string): void => {
    if (lines.length && fits(lines.at(-1) + joint + piece)) lines[lines.length - 1] += joint + piece;
    else lines.push(piece);
  };
  for (const word of words) {
    if (fits(word)) add(word, " ");
    else for (const [at, letter] of lettersOf(word).entries()) add(letter, at ? "" : " ");
  }
  return lines;
}

/** One line, cut short if need be. */
export function shorten(measure: Measure, text: string, face: Face, width: number): string {
  if (wrap(measure, text, face, width).length <= 1) return wordsOf(text).join(" ");
  return `${wrap(measure, text, face, width - measure(" …", face))[0]}…`;
}

/** Text in a line that begins at `top`, and whose height suits type of size `tallest`. */
export const words = (text: string, face: Face, left: number, top: number, tallest = face.size): Item[] =>
  text ? [{ kind: "text", text, left, baseline: top + tallest, ...face }] : [];

export const line = (text: string, face: Face, indent = 0): Block => ({
  height: face.size * LEADING,
  draw: (left, top) => words(text, face, left + indent, top),
});

export const paragraph = ({ measure }: Frame, text: string, face: Face, width: number): Block[] =>
  wrap(measure, text, face, width).map((one) => line(one, face));

/** A title in lines of even length. It shrinks, as far as the body's size, to keep to `mostLines` and its words whole. */
export function display(frame: Frame, text: string, face: Face, mostLines: number, isCentred: boolean): Block[] {
  const { measure, width, faces } = frame;
  const longest = wordsOf(text).reduce((most, word) => Math.max(most, measure(word, face) / face.size), 0);
  const linesAt = (size: number, room: number): string[] => wrap(measure, text, { ...face, size }, room);
  let size = Math.max(faces.body.size, Math.min(face.size, Math.floor(width / longest)));
  while (size > faces.body.size && linesAt(size, width).length > mostLines)
    size = Math.max(faces.body.size, size * 0.9);

  const count = linesAt(size, width).length;
  let room = width;
  while (count > 1 && room - size >= longest * size && linesAt(size, room - size).length === count) room -= size;
  const set = { ...face, size };
  return linesAt(size, room).map((one) => line(one, set, isCentred ? (width - measure(one, set)) / 2 : 0));
}
