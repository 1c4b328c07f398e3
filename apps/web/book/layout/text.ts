// Text, broken into lines and set.
import { LineBreaker } from "linebreak";
import type { Face, Item, Measure } from "../page.js";
import { after, type Block, HAIR, kept } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";

const wordsOf = (text: string): string[] => text.match(/[^ \t\r\n]+/g) ?? [];
/** An accent stays with its letter. */
const lettersOf = (text: string): string[] => text.match(/.\p{M}*/gsu) ?? [];

/** The pieces between which a line may break, by Unicode's rules, which know Japanese too. Each keeps the space after it. */
const piecesOf = (text: string): string[] => Array.from(new LineBreaker(text), ({ substring }) => substring);
const trimmed = (text: string): string => text.replace(/ $/, "");

/** Breaks between pieces, and inside one that is longer than a line. */
export function wrap(measure: Measure, text: string, face: Face, width: number): string[] {
  const fits = (line: string): boolean => measure(trimmed(line), face) <= width + HAIR;
  const whole = wordsOf(text).join(" ");
  if (whole && fits(whole)) return [whole];
  const lines: string[] = [];
  const add = (piece: string): void => {
    if (lines.length && (piece === " " || fits(lines.at(-1) + piece))) lines[lines.length - 1] += piece;
    else lines.push(piece);
  };
  for (const piece of piecesOf(whole)) for (const part of fits(piece) ? [piece] : lettersOf(piece)) add(part);
  return lines.map(trimmed);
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

/** Its lines stand in the middle of `centredIn`, if that is given. */
export const paragraph = ({ measure }: Frame, text: string, face: Face, width: number, centredIn = 0): Block[] =>
  wrap(measure, text, face, width).map((one) => line(one, face, centredIn && (centredIn - measure(one, face)) / 2));

/** The publisher's text, with its own line breaks and paragraphs. No page parts a paragraph's first or last two lines. */
export const prose = (frame: Frame, text: string, face: Face, width: number, centredIn = 0): Block[] =>
  text.split(/\n\s*\n/).flatMap((part) => {
    const lines = part.split("\n").flatMap((one) => paragraph(frame, one, face, width, centredIn));
    const isPaired = (at: number): boolean => at < lines.length - 1 && (at === 0 || at === lines.length - 2);
    return after(
      0.8 * face.size,
      lines.flatMap((one, at) => (isPaired(at) ? kept([one]) : one)),
    );
  });

export const longestWord = (measure: Measure, text: string, face: Face): number =>
  piecesOf(text).reduce((most, piece) => Math.max(most, measure(trimmed(piece), face)), 0);

/** As many lines as `wrap` gives, but of even length. */
export function balanced(measure: Measure, text: string, face: Face, width: number): string[] {
  const [{ size }, longest] = [face, longestWord(measure, text, face)];
  const count = wrap(measure, text, face, width).length;
  const narrower = (room: number): number => Math.max(room - size, longest);
  let room = width;
  while (count > 1 && room > longest && wrap(measure, text, face, narrower(room)).length === count)
    room = narrower(room);
  return wrap(measure, text, face, room);
}

/** A title in lines of even length. It shrinks, as far as the body's size, to keep to `mostLines` and its words whole. */
export function display(frame: Frame, text: string, face: Face, mostLines: number, isCentred: boolean): Block[] {
  const { measure, width, faces } = frame;
  const longest = longestWord(measure, text, face) / face.size;
  let size = Math.max(faces.body.size, Math.min(face.size, Math.floor(width / longest)));
  while (size > faces.body.size && wrap(measure, text, { ...face, size }, width).length > mostLines)
    size = Math.max(faces.body.size, size * 0.9);

  const set = { ...face, size };
  return balanced(measure, text, set, width).map((one) =>
    line(one, set, isCentred ? (width - measure(one, set)) / 2 : 0),
  );
}
