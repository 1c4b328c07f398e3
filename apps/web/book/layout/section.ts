// A section's pages: its title and rules, and then its puzzles.
import type { Section } from "../contents.js";
import { BookError } from "../error.js";
import { circle } from "../pdf/outline.js";
import { after, type Block, flow, HAIR, heightOf, indented, inGroups, kept, rule, space } from "./blocks.js";
import { type Card, cardIn } from "./card.js";
import type { Frame } from "./frame.js";
import { bestGrid, fill, type Grid, scaleOn, share } from "./grid.js";
import { leastScale } from "./legible.js";
import { tooDense, tooLongLink } from "./room.js";
import { display, paragraph } from "./text.js";

/** In a book, puzzles share a page with the rules if they keep this much of their size. One page of them may give more. */
const LEAST_SHRINK = { onePage: 0.8, more: 0.92 };
/** Grids whose scales differ by less than this are of one kind, with more or fewer clues around them. */
const ALIKE = 1.3;
/** Longer lines than this, in ems, are hard to follow. */
export const LONGEST_LINE = 50;

/** What the design puts under a title. A line is `length` long, and stands in the middle. */
export function ornament({ design, width, faces }: Frame, length: number): Block {
  if (design.ornament !== "dots") {
    const short = design.ornament === "dash" ? Math.min(length, 4 * faces.body.size) : length;
    return indented((width - short) / 2, rule(short));
  }
  const size = faces.body.size / 2;
  const dot = (x: number, y: number): string => circle(x, y + size / 2, size / 2);
  const dots = (left: number, top: number): string =>
    [-2, -1, 0, 1, 2].map((at) => dot(left + width / 2 + 2.2 * at * size, top)).join("");
  return { height: size, draw: (left, top) => [{ kind: "ink", d: dots(left, top) }] };
}

/** The title of a part, over its ornament. */
export function heading(frame: Frame, title: string): Block[] {
  const lines = display(frame, title, frame.faces.heading, 3, frame.design.isCentred);
  const below = frame.design.ornament === "rule" ? [] : [space(frame.faces.body.size / 2)];
  return lines.length ? kept([...lines, { ...ornament(frame, frame.width), before: 3 }, ...below]) : [];
}

export function opening(frame: Frame, titles: readonly string[], rules: readonly string[]): Block[] {
  const { body, subheading } = frame.faces;
  const [first, ...others] = titles.filter((title) => title.trim());
  const width = frame.form === "book" ? Math.min(frame.width, LONGEST_LINE * body.size) : frame.width;
  return [
    ...heading(frame, first ?? ""),
    ...others.flatMap((title) => after(body.size / 2, display(frame, title, subheading, 2, frame.design.isCentred))),
    ...rules.flatMap((text) =>
      after(body.size * 0.6, paragraph(frame, text, body, width, frame.design.isCentred ? frame.width : 0)),
    ),
  ];
}

/** The grid for a section, or else an error about the first puzzle that it could not print. */
function gridFor(frame: Frame, cards: readonly Card[], least: readonly number[], perPage: number, at: number): Grid {
  const gridOf = (some: readonly Card[], count: number): Grid | undefined =>
    bestGrid(frame, some, count, (index, scale) => scale / least[index]);
  const misfit = (some: readonly Card[], grid: Grid | undefined): Card | undefined =>
    some.find((card, index) => !grid || scaleOn(frame, grid, frame.height, card) < least[index] - HAIR);
  const grid = gridOf(cards, perPage);
  if (grid && !misfit(cards, grid)) return grid;

  const fits = (count: number): boolean => !misfit(cards, gridOf(cards, count));
  const plain = cards.map((card) => ({ ...card, code: undefined }));
  const dense = misfit(plain, gridOf(plain, perPage));
  if (dense) throw tooDense(frame, `puzzle ${dense.number}`, at, perPage, fits);
  const longest = cards.reduce((a, b) => ((b.code?.width ?? 0) > (a.code?.width ?? 0) ? b : a));
  throw tooLongLink(longest.number, at, perPage, fits);
}

export interface SectionPages {
  readonly pages: Block[][];
  /** The scale of each puzzle. */
  readonly scales: number[];
}

/** `head` stands above its first puzzles, and `at` is its place in the plan. */
export function sectionPages(
  frame: Frame,
  { kind, rules, perPage }: Section,
  head: readonly Block[],
  cards: readonly Card[],
  at: number,
): SectionPages {
  const pages = flow(head, frame.height);
  if (!cards.length) throw new BookError("bad-plan", "this section has no puzzles.", `sections[${at}]`);
  const least = cards.map(({ drawing }) => leastScale(drawing, frame));
  const grid = gridFor(frame, cards, least, perPage, at);
  const rows = Math.min(grid.rows, Math.ceil(cards.length / grid.columns));
  const scalesIn = (rowHeight: number): number[] => {
    const fitted = cards.map((card) => scaleOn(frame, { ...grid, rows: 1 }, rowHeight, card));
    const smallest = fitted.reduce((one, other) => Math.min(one, other));
    const isAlike = (scale: number, index: number): boolean => scale < ALIKE * smallest && smallest >= least[index];
    return kind === "maze" ? fitted : fitted.map((scale, index) => (isAlike(scale, index) ? smallest : scale));
  };
  const restUnder = (blocks: readonly Block[]): number => frame.height - heightOf(blocks) - frame.gap;
  const fullRow = share(frame, frame.height, grid.rows);
  const rowUnder = (blocks: readonly Block[]): number => Math.min(fullRow, share(frame, restUnder(blocks), rows));
  const full = scalesIn(fullRow);
  const shrink = frame.form === "sheets" ? 0 : LEAST_SHRINK[cards.length > perPage ? "more" : "onePage"];
  const fitsUnder = (blocks: readonly Block[]): boolean =>
    blocks.length > 0 &&
    scalesIn(rowUnder(blocks)).every((scale, index) => scale >= Math.max(least[index], shrink * full[index]) - HAIR);

  const last = pages.at(-1) ?? [];
  const first = fitsUnder(last) ? (pages.pop() ?? []) : [];
  if (first.length === 0 && pages.length === 1)
    last.unshift(space(Math.max(0, Math.min(frame.height / 4, restUnder(last) / 2))));
  // Sheets are handed out one by one, so each has the rules.
  const reminder = frame.form === "sheets" ? opening(frame, [], rules) : [];
  const later = fitsUnder(reminder) ? reminder : [];
  // The page with the least room sets the size for them all.
  const scales = scalesIn(Math.min(fullRow, ...[first, later].filter(({ length }) => length > 0).map(rowUnder)));
  const blocks = cards.map((card, index) => cardIn(frame, grid.cell, card, scales[index]));
  const filled = inGroups(blocks, perPage).map((group, index) => {
    const above = index === 0 ? first : later;
    if (above.length === 0) return fill(frame, grid, group, frame.height);
    return [...above, space(frame.gap), ...fill(frame, { ...grid, rows }, group, restUnder(above))];
  });
  return { pages: [...pages, ...filled], scales };
}
