// A book's first pages: the title, the seed on its back, and the contents.
import type { Contents } from "../contents.js";
import { BookError } from "../error.js";
import { after, type Block, flow, heightOf, indented, type Leaf, linked, rule, space, stack } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";
import { heading } from "./section.js";
import { display, line, paragraph, words, wrap } from "./text.js";

/** A part of the book, for the contents and the bookmarks. */
export interface Part {
  readonly title: string;
  /** Such as "Puzzles 1–20". */
  readonly note: string;
  readonly page: () => number;
}

/** The title stands a third of the way down, and the author at the foot. */
function titlePage(frame: Frame, { title, subtitle = "", author = "" }: Contents): Block[] {
  const { faces, width, height, gap } = frame;
  const plain = { size: faces.subheading.size + 2, isBold: false };
  for (const shrink of [1, 0.75, 0.5, 0]) {
    const set = (text: string, face: typeof plain): Block[] =>
      display(frame, text, { ...face, size: Math.max(faces.body.size, face.size * shrink) }, 4, true);
    const ornament = { ...indented(width * 0.4, rule(width * 0.2)), before: gap };
    const upper = [...set(title, faces.title), ornament, ...after(gap, set(subtitle, plain))];
    const lower = set(author, plain);
    const spare = height - heightOf(upper) - heightOf(lower);
    if (spare >= 2 * gap) return [space(spare * 0.33), ...upper, space(spare * 0.55), ...lower];
  }
  throw new BookError("bad-plan", "the title, subtitle and author do not fit on one page. Shorten them.", "title");
}

/** At the foot of the title's back, where a book says how it was made. */
function imprint(frame: Frame, seed: string | undefined): Block[][] {
  const lines = paragraph(
    frame,
    [frame.say("credit"), seed && frame.say("seed", { seed })].join(" "),
    frame.faces.small,
    frame.width,
  );
  return flow([space(Math.max(0, frame.height - heightOf(lines))), ...lines], frame.height);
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
  [titlePage(frame, contents), ...imprint(frame, contents.seed)].map((blocks) => ({ blocks, isBare: true }));

export const contentsPages = (frame: Frame, parts: readonly Part[]): Block[][] =>
  flow(
    [...heading(frame, frame.say("contents")), ...parts.flatMap((part) => contentsEntry(frame, part))],
    frame.height,
  );
