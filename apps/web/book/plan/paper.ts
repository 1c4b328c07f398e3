import type { Paper } from "../contents.js";
import { LIMITS } from "./limits.js";

const POINTS: Readonly<Record<string, number>> = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54 };

const sized = (width: number, height: number, unit: string): Paper => ({
  width: Math.round(width * POINTS[unit] * 100) / 100,
  height: Math.round(height * POINTS[unit] * 100) / 100,
});

/** The sizes that have a name. */
export const PAPERS = {
  a4: sized(210, 297, "mm"),
  letter: sized(8.5, 11, "in"),
  a5: sized(148, 210, "mm"),
  "6x9": sized(6, 9, "in"),
  "8.5x11": sized(8.5, 11, "in"),
} as const;

const [SHORTEST, LONGEST] = LIMITS.inches;

export const PAPER_WORDS = `a4, letter, a5, or a width and height from ${SHORTEST} to ${LONGEST} inches, such as 6x9 or 170x240mm`;

/** A name, or a width by a height, which are in inches unless a unit follows. */
export function paperOf(text: string): Paper | undefined {
  const name = text
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/inch(es)?|"/g, "in");
  if (Object.hasOwn(PAPERS, name)) return PAPERS[name as keyof typeof PAPERS];
  const match = /^(\d+(?:\.\d+)?)(in|mm|cm)?[x×](\d+(?:\.\d+)?)(in|mm|cm)?$/.exec(name);
  if (!match) return undefined;
  const [, width, firstUnit, height, unit = "in"] = match;
  if (firstUnit && firstUnit !== unit) return undefined;
  const paper = sized(Number(width), Number(height), unit);
  return [paper.width, paper.height].every((side) => side >= SHORTEST * 72 && side <= LONGEST * 72) ? paper : undefined;
}
