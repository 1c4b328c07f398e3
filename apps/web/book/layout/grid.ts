// Arranges 1, 2, 4 or 6 cards on a page, in the rows and columns that print them largest.
import { type Block, indented, inGroups, row, space } from "./blocks.js";
import { type Card, type Cell, cellOf, scaleIn } from "./card.js";
import type { Frame } from "./frame.js";

/** No square is printed wider than this, however few a puzzle has. */
const LARGEST_SQUARE = 90;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cell: Cell;
}

/** The length of each of `count` parts, with gaps between them. */
export const share = ({ gap }: Frame, length: number, count: number): number => (length - (count - 1) * gap) / count;

/** A card's scale in a grid of this height. */
export const scaleOn = (frame: Frame, { rows, cell }: Grid, height: number, { drawing }: Card): number =>
  Math.min(LARGEST_SQUARE, scaleIn(cell, share(frame, height, rows), drawing));

/** `worth` rates a card at a scale. The grid whose worst card is best wins, and of equals that with fewest columns. */
export function bestGrid(
  frame: Frame,
  cards: readonly Card[],
  perPage: number,
  worth: (at: number, scale: number) => number,
): Grid | undefined {
  let [best, most]: [Grid | undefined, number] = [undefined, -Infinity];
  for (let columns = 1; columns <= perPage; columns++) {
    const cell = perPage % columns ? undefined : cellOf(frame, cards, share(frame, frame.width, columns));
    if (!cell) continue;
    const grid = { columns, rows: perPage / columns, cell };
    const rate = (least: number, card: Card, at: number): number =>
      Math.min(least, worth(at, scaleOn(frame, grid, frame.height, card)));
    const worst = cards.reduce(rate, Infinity);
    if (worst > most) [best, most] = [grid, worst];
  }
  return best;
}

/** The middle of a page seems to be a little higher than it is. This share of the spare height goes above. */
const OPTICAL_MIDDLE = 0.44;

/**
 * One page's cards. A lone one stands in the middle. For more, spare height is shared out as on a page of `grid.rows`,
 * so that a last page's rows stand where others do.
 */
export function fill(frame: Frame, grid: Grid, cards: readonly Block[], height: number): Block[] {
  if (cards.length === 1)
    return [
      space(OPTICAL_MIDDLE * (height - cards[0].height)),
      indented((frame.width - grid.cell.width) / 2, cards[0]),
    ];
  const rows = inGroups(cards, grid.columns).map((group) => row(group, grid.cell.width + frame.gap));
  const tallest = Math.max(...rows.map((one) => one.height));
  const spare = (share(frame, height, grid.rows) - tallest) * (grid.rows / (grid.rows + 1));
  const above = 2 * OPTICAL_MIDDLE * spare;
  return [space(above), ...rows.map((one, at) => ({ ...one, before: at && frame.gap + spare }))];
}
