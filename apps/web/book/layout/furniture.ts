// Puts a page's blocks within its margins, and adds the running head and the page's number.
import type { Contents } from "../contents.js";
import type { Item } from "../page.js";
import { type Leaf, stack } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";
import { shorten, words } from "./text.js";

/** Sheets have the seed at their foot, on one line beside the page's number. */
export function seedLine({ say, measure, faces, width, widestPage }: Frame, seed: string): string | undefined {
  const text = say("seed", { seed });
  return shorten(measure, text, faces.small, width - measure(`${widestPage}  `, faces.small)) === text
    ? text
    : undefined;
}

/** Gives what draws each page. A left-hand page has the book's title at its head, and a right-hand one its part's. */
export function furnisher(frame: Frame, { title, seed, isUncredited }: Contents): (leaf: Leaf, page: number) => Item[] {
  const { measure, width, margin, form } = frame;
  const face = frame.faces.small;
  const foot = frame.paper.height - margin - face.size * LEADING;
  const footnote = form === "sheets" && seed && !isUncredited ? (seedLine(frame, seed) ?? "") : "";
  const heads = new Map<string, string>();
  const shortened = (text: string): string => {
    const short = heads.get(text) ?? shorten(measure, text, face, width);
    heads.set(text, short);
    return short;
  };
  return ({ blocks, head, isBare }, page) => {
    const isLeftHand = form === "book" && page % 2 === 0;
    const left = isLeftHand ? frame.outer : frame.inner;
    const toOutside = frame.design.isCentred && form === "book" ? 0.5 : isLeftHand ? 0 : 1;
    const outside = (text: string, top: number): Item[] =>
      words(text, face, left + toOutside * (width - measure(text, face)), top);
    return [
      ...(head === undefined ? [] : outside(shortened(isLeftHand ? title || head : head || title), margin)),
      ...stack(blocks).draw(left, frame.top),
      ...(isBare ? [] : [...words(footnote, face, left, foot), ...outside(`${page}`, foot)]),
    ];
  };
}
