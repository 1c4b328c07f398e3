// A page is a stack of blocks. They are measured first and drawn last, when every page has its number.
import type { Item } from "../page.js";

export interface Block {
  readonly height: number;
  /** Space above it, which the top of a page swallows. */
  readonly before?: number;
  /** Whether the next block must be on the same page, as after a heading. */
  readonly isKept?: boolean;
  /** Learns its page, before anything is drawn. */
  readonly onPage?: (page: number) => void;
  readonly draw: (left: number, top: number) => Item[];
}

/** One page. Without `head` it has no running head, and a bare one has no page number either. */
export interface Leaf {
  readonly blocks: readonly Block[];
  readonly head?: string;
  readonly isBare?: boolean;
}

/** Lengths closer than this are the same. */
export const HAIR = 1e-6;

export const space = (height: number): Block => ({ height, draw: () => [] });

export const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { height, before = 0 }, at) => sum + height + (at && before), 0);

/** The blocks, with space above the first. */
export const after = (before: number, blocks: readonly Block[]): Block[] =>
  blocks.map((block, at) => (at ? block : { ...block, before }));

export const kept = (blocks: readonly Block[]): Block[] => blocks.map((block) => ({ ...block, isKept: true }));

export const indented = (by: number, block: Block): Block => ({
  ...block,
  draw: (left, top) => block.draw(left + by, top),
});

/** One below the other. */
export function stack(blocks: readonly Block[]): Block {
  return {
    height: heightOf(blocks),
    onPage: (page) => {
      for (const block of blocks) block.onPage?.(page);
    },
    draw(left, top) {
      let bottom = top;
      return blocks.flatMap(({ height, before = 0, draw }, at) => {
        bottom += height + (at && before);
        return draw(left, bottom - height);
      });
    },
  };
}

/** Side by side, each `step` to the right of the last. */
export function row(blocks: readonly Block[], step: number): Block {
  return {
    height: Math.max(...blocks.map(({ height }) => height)),
    onPage: stack(blocks).onPage,
    draw: (left, top) => blocks.flatMap(({ draw }, at) => draw(left + at * step, top)),
  };
}

/** A line across, as thin as a press prints. */
export function rule(width: number): Block {
  const height = 0.75;
  return { height, draw: (left, top) => [{ kind: "ink", d: `M${left} ${top}h${width}v${height}h${-width}z` }] };
}

/** The block, as a place to click. */
export function linked(block: Block, width: number, to: () => number | string): Block {
  return {
    ...block,
    draw: (left, top) => [
      ...block.draw(left, top),
      { kind: "link", box: { left, top, width, height: block.height }, to: to() },
    ],
  };
}

export const inGroups = <T>(all: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, at) => all.slice(at * size, (at + 1) * size));

/** Fills pages of this height in turn. */
export function flow(blocks: readonly Block[], height: number): Block[][] {
  const pages: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    used += (block.before ?? 0) + block.height;
    if (used <= height + HAIR) {
      pages[pages.length - 1].push(block);
      continue;
    }
    const last = pages.at(-1) ?? [];
    const from = last.findLastIndex(({ isKept }) => !isKept) + 1;
    const canFollow = from > 0 && heightOf([...last.slice(from), block]) <= height + HAIR;
    const next = [...(canFollow ? last.splice(from) : []), block];
    pages.push(next);
    used = heightOf(next);
  }
  return pages;
}
