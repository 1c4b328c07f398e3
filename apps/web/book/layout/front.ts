// A book's first pages: the title, the copyright on its back, the contents, and the publisher's own.
import type { Contents, OwnPage } from "../contents.js";
import { BookError } from "../error.js";
import { after, type Block, flow, heightOf, indented, type Leaf, linked, space, stack } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";
import { LARGEST_PIXEL } from "./print.js";
import { heading, LONGEST_LINE, ornament } from "./section.js";
import { display, line, paragraph, prose, words, wrap } from "./text.js";

/** A part of the book, for the contents and the bookmarks. */
export interface Part {
  readonly title: string;
  /** Such as "Puzzles 1–20". */
  readonly note: string;
  readonly page: () => number;
}

/** The logo, at the middle or the left. The print edition shrinks one that has too few pixels. */
export function logoBlocks(frame: Frame, picture: Contents["logo"], isCentred: boolean): Block[] {
  if (!picture) return [];
  const fitted = Math.min((0.4 * frame.width) / picture.width, (0.11 * frame.height) / picture.height);
  const pixel = frame.isForPrint ? Math.min(fitted, LARGEST_PIXEL) : fitted;
  const [width, height] = [pixel * picture.width, pixel * picture.height];
  const logo: Block = {
    height,
    before: frame.gap,
    draw: (left, top) => [{ kind: "picture", picture, box: { left, top, width, height } }],
  };
  return [indented(isCentred ? (frame.width - width) / 2 : 0, logo)];
}

/** The title stands a third of the way down, and the author and the logo at the foot. */
function titlePage(frame: Frame, { title, subtitle = "", author = "", logo }: Contents): Block[] {
  const { faces, width, height, gap } = frame;
  const plain = { size: faces.subheading.size + 2, isBold: false };
  for (const shrink of [1, 0.75, 0.5, 0]) {
    const set = (text: string, face: typeof plain): Block[] =>
      display(frame, text, { ...face, size: Math.max(faces.body.size, face.size * shrink) }, 4, true);
    const divider = { ...ornament(frame, width / 5), before: gap };
    const upper = [...set(title, faces.title), divider, ...after(gap, set(subtitle, plain))];
    const lower = [...set(author, plain), ...logoBlocks(frame, logo, true)];
    const spare = height - heightOf(upper) - heightOf(lower);
    if (spare >= 2 * gap) return [space(spare * 0.33), ...upper, space(spare * 0.55), ...lower];
  }
  throw new BookError("bad-plan", "the title, subtitle and author do not fit on one page. Shorten them.", "title");
}

/** At the foot of the title's back, where a book says whose it is and how it was made. */
function imprint(frame: Frame, { copyright = "", isUncredited, seed }: Contents): Block[][] {
  const { say, faces, width, height, design } = frame;
  const credit = isUncredited ? "" : [say("credit"), seed && say("seed", { seed })].join(" ");
  const measure = Math.min(width, 1.2 * LONGEST_LINE * faces.small.size);
  const lines = prose(frame, `${copyright}\n\n${credit}`.trim(), faces.small, measure, design.isCentred ? width : 0);
  return flow([space(Math.max(0, height - heightOf([space(0), ...lines]))), ...lines], height);
}

/** One of the publisher's own pages. Without a title it is a dedication, which stands in the middle if it is short. */
export function ownPages(frame: Frame, { title = "", text = "" }: OwnPage): Block[][] {
  const { faces, width, height, gap, design } = frame;
  const measure = Math.min(width, 0.75 * LONGEST_LINE * faces.body.size);
  const centred = title ? [] : prose(frame, text, faces.body, measure, width);
  if (!title && heightOf(centred) < height / 4) return [[space(height / 4), ...centred]];
  const lines = prose(frame, text, faces.body, measure).map((one) =>
    indented(design.isCentred ? (width - measure) / 2 : 0, one),
  );
  return flow([...heading(frame, title), ...after(gap, lines)], height);
}

/** A title, with dots that lead to its page's number, and its note below. */
function contentsEntry(frame: Frame, { title, note, page }: Part): Block[] {
  const { measure, faces, width } = frame;
  const { body, small } = faces;
  const numberWidth = measure(frame.widestPage, body) + body.size;
  const titles = wrap(measure, title, body, width - numberWidth);
  const last = titles.pop() ?? "";
  const leader: Block = {
    height: body.size * LEADING,
    draw(left, top) {
      const room = width - numberWidth - measure(last, body) - body.size / 2;
      const dots = ". ".repeat(Math.max(0, Math.floor(room / measure(". ", body)))).trim();
      const number = `${page()}`;
      return [
        ...words(last, body, left, top),
        ...words(dots, body, left + width - numberWidth - measure(dots, body), top),
        ...words(number, body, left + width - measure(number, body), top),
      ];
    },
  };
  const lines = [...titles.map((text) => line(text, body)), leader, ...paragraph(frame, note, small, width)];
  const blocks = heightOf(lines) < frame.height / 2 ? [stack(lines)] : lines;
  return after(
    body.size,
    blocks.map((block) => linked(block, width, page)),
  );
}

export const titleLeaves = (frame: Frame, contents: Contents): Leaf[] =>
  [titlePage(frame, contents), ...imprint(frame, contents)].map((blocks) => ({ blocks, isBare: true }));

export const contentsPages = (frame: Frame, parts: readonly Part[]): Block[][] =>
  flow(
    [...heading(frame, frame.say("contents")), ...parts.flatMap((part) => contentsEntry(frame, part))],
    frame.height,
  );
