// A section's pages: its title and rules, and then its puzzles.
import type { Section } from "../contents.js";
import { BookError } from "../error.js";
import { after, type Block, flow, HAIR, heightOf, inGroups, kept, rule, space } from "./blocks.js";
import type { Card } from "./card.js";
import type { Frame } from "./frame.js";
import { bestGrid, fill, type Grid, scaleOn } from "./grid.js";
import { leastScale } from "./legible.js";
import { tooDense, tooLongLink } from "./room.js";
import { display, paragraph } from "./text.js";

/** In a book, puzzles share a page with the rules if they keep this much of their size. */
const LEAST_SHRINK = 0.85;
/** Longer lines than this, in ems, are hard to follow. */
const LONGEST_LINE = 50;

/** The title of a part, over a line. */
export function heading(frame: Frame, title: string): Block[] {
  const lines = display(frame, title, frame.faces.heading, 3, false);
  return lines.length ? kept([...lines, { ...rule(frame.width), before: 3 }]) : [];
}

export function opening(frame: Frame, titles: readonly string[], rules: readonly string[]): Block[] {
  const { body, subheading } = frame.faces;
  const [first, ...others] = titles.filter((title) => title.trim());
  const width = frame.form === "book" ? Math.min(frame.width, LONGEST_LINE * body.size) : frame.width;
  return [
    ...heading(frame, first ?? ""),
    ...others.flatMap((title) => after(body.size / 2, display(frame, title, subheading, 2, false))),
    ...rules.flatMap((text) => after(body.size * 0.6, paragraph(frame, text, body, width))),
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
  { rules, perPage }: Section,
  head: readonly Block[],
  cards: readonly Card[],
  at: number,
): SectionPages {
  const pages = flow(head, frame.height);
  if (!cards.length) throw new BookError("bad-plan", "this section has no puzzles.", `sections[${at}]`);
  const least = cards.map(({ drawing }) => leastScale(drawing, frame.isLargePrint));
  const grid = gridFor(frame, cards, least, perPage, at);
  const scales = cards.map((card) => scaleOn(frame, grid, frame.height, card));
  const groups = inGroups(cards, perPage);

  const restUnder = (blocks: readonly Block[]): number => frame.height - heightOf(blocks) - frame.gap;
  /** A page of these blocks and one group, unless that makes its puzzles too small. */
  const under = (blocks: readonly Block[], group: number): Block[] | undefined => {
    // A short group needs only its own rows.
    const short = { ...grid, rows: Math.ceil(groups[group].length / grid.columns) };
    const pitch = (frame.height + frame.gap) / grid.rows;
    const height = Math.min(restUnder(blocks), pitch * short.rows - frame.gap);
    const shrink = frame.form === "book" ? LEAST_SHRINK : 0;
    const keepsSize = (card: Card, place: number): boolean => {
      const index = group * perPage + place;
      return scaleOn(frame, short, height, card) >= Math.max(least[index], shrink * scales[index]) - HAIR;
    };
    if (blocks.length === 0 || !groups[group].every(keepsSize)) return undefined;
    return [...blocks, space(frame.gap), ...fill(frame, short, groups[group], height)];
  };

  const last = pages.at(-1) ?? [];
  const first = under(last, 0);
  if (first) pages.pop();
  else if (pages.length === 1) last.unshift(space(Math.max(0, Math.min(frame.height / 5, restUnder(last) / 2))));
  // Sheets are handed out one by one, so each has the rules.
  const reminder = frame.form === "sheets" ? opening(frame, [], rules) : [];
  const filled = groups.map(
    (group, index) => (index === 0 ? first : under(reminder, index)) ?? fill(frame, grid, group, frame.height),
  );
  return { pages: [...pages, ...filled], scales };
}
