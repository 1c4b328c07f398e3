// A section's answers, as rows that run on from page to page.
import type { Drawing } from "@puzzlestack/stack/puzzle";
import { after, type Block, HAIR, inGroups, kept, row } from "./blocks.js";
import { type Caption, type Card, captionOf, cardIn, cellOf, scaleIn } from "./card.js";
import { type Frame, tooSmall } from "./frame.js";
import { share } from "./grid.js";
import { easyScale, leastScale } from "./legible.js";
import { display, paragraph } from "./text.js";

/** An answer is at most this share of its puzzle's size, unless it would then be hard to read. */
const SMALLER = 0.7;
/** No column is narrower, in points. */
const NARROWEST = 96;

export interface Answer extends Caption {
  readonly answer: Drawing | string;
  /** Its puzzle's scale. */
  readonly scale: number;
}

/** In as many columns as leave every one easy to read. No row is taller than `height`, unless it must be. */
function pictures(frame: Frame, cards: readonly (Card & Answer)[], height: number): Block[] {
  const sizes = cards.map(({ drawing, scale }) => {
    const least = leastScale(drawing, frame);
    const easy = Math.max(least, Math.min(easyScale(drawing, frame), scale));
    return { least, easy, most: Math.max(easy, SMALLER * scale) };
  });
  const widest = cards.reduce((most, { drawing }, at) => Math.max(most, drawing.width * sizes[at].easy), NARROWEST);
  for (let columns = Math.max(1, Math.floor((frame.width + frame.gap) / (widest + frame.gap))); columns; columns--) {
    const cell = cellOf(frame, cards, share(frame, frame.width, columns));
    if (!cell) continue;
    const blocks = cards.map((card, at) => {
      const { least, easy, most } = sizes[at];
      if (scaleIn(cell, frame.height, card.drawing) < least - HAIR) return undefined;
      // It stays small enough for two rows to share a page, if they can.
      const halved = scaleIn(cell, share(frame, frame.height, 2), card.drawing);
      const scale = Math.min(most, halved >= easy ? halved : Infinity, scaleIn(cell, height, card.drawing));
      return cardIn(frame, cell, card, Math.max(least, scale));
    });
    if (!blocks.every((block) => block !== undefined)) continue;
    const step = cell.width + frame.gap;
    return inGroups(blocks, columns).map((group) => ({ ...row(group, step), before: frame.gap * 0.6 }));
  }
  throw tooSmall(frame, `the answers from puzzle ${cards[0].number} on`);
}

/** `above` is the height of what may stand over the section's title on its page. */
export function answerBlocks(frame: Frame, title: string, answers: readonly Answer[], above: number): Block[] {
  if (!answers.length) return [];
  const { body, subheading } = frame.faces;
  const titles = after(frame.gap, kept(display(frame, title, subheading, 2, frame.design.isCentred)));
  const height = titles.reduce((rest, line) => rest - line.height, frame.height - above - 2 * frame.gap);
  const cards = answers.flatMap((one) => (typeof one.answer === "string" ? [] : { ...one, drawing: one.answer }));
  const texts = answers.flatMap((one) =>
    typeof one.answer === "string"
      ? [
          { ...captionOf(frame, one, frame.width, false), isKept: true, before: body.size / 2 },
          ...paragraph(frame, one.answer, body, frame.width),
        ]
      : [],
  );
  return [...titles, ...(cards.length ? pictures(frame, cards, height) : []), ...texts];
}
