// A card is a puzzle or its answer on the page: a caption, a drawing, and perhaps a QR code.
import type { Drawing } from "@puzzlestack/stack/puzzle";
import { type Block, HAIR, indented, linked, row, space, stack } from "./blocks.js";
import { type Frame, LEADING } from "./frame.js";
import { CLEARANCE, type Code } from "./qr.js";
import { line, paragraph, words } from "./text.js";

/** Between a drawing and its caption. */
const CAPTION_GAP = 3;

export interface Caption {
  readonly number: number;
  readonly label: string;
  /** Words that lead to a page, and hold its number. The page is known only when they are drawn. */
  readonly pointer?: { readonly text: (page: string) => string; readonly page: () => number };
  readonly onPage: (page: number) => void;
}

export interface Card extends Caption {
  readonly drawing: Drawing;
  readonly code?: Code;
}

/** What the cards of a section share, so that their drawings line up. */
export interface Cell {
  readonly width: number;
  /** The heights above and below the drawing. */
  readonly above: number;
  readonly below: number;
  readonly isPointerBelow: boolean;
}

function widthsOf({ measure, faces, widestPage }: Frame, { number, label, pointer }: Caption) {
  const space = faces.body.size * 0.8;
  const numbered = measure(`${number}`, faces.number) + space;
  const labelled = numbered + (label ? measure(label, faces.body) + space : 0);
  return { numbered, labelled, pointer: pointer ? measure(pointer.text(widestPage), faces.small) : 0 };
}

/** Ends at `width`, in a line that suits type of size `tallest`. */
function pointerLine({ measure, faces }: Frame, { pointer }: Caption, width: number, tallest: number): Block {
  if (!pointer) return space(0);
  const height = tallest * LEADING;
  return {
    height,
    draw(left, top) {
      const text = pointer.text(`${pointer.page()}`);
      const length = measure(text, faces.small);
      const block: Block = { height, draw: (x, y) => words(text, faces.small, x, y, tallest) };
      return linked(block, length, pointer.page).draw(left + width - length, top);
    },
  };
}

/** The number and its label, which goes below if it is too long, and the pointer at the right unless that goes below. */
export function captionOf(frame: Frame, caption: Caption, width: number, isPointerBelow: boolean): Block {
  const { number, body } = frame.faces;
  const { numbered, labelled } = widthsOf(frame, caption);
  const isBeside = labelled <= width + HAIR;
  const first: Block = {
    height: number.size * LEADING,
    onPage: caption.onPage,
    draw: (left, top) => [
      ...words(`${caption.number}`, number, left, top),
      ...(isBeside ? words(caption.label, body, left + numbered, top, number.size) : []),
      ...(isPointerBelow ? [] : pointerLine(frame, caption, width, number.size).draw(left, top)),
    ],
  };
  return stack([first, ...(isBeside ? [] : paragraph(frame, caption.label, body, width))]);
}

/** Nothing, if `width` is too narrow for a number, a pointer or a code. */
export function cellOf(frame: Frame, cards: readonly Card[], width: number): Cell | undefined {
  let [above, code, isPointerBelow] = [0, 0, false];
  for (const card of cards) {
    const { numbered, labelled, pointer } = widthsOf(frame, card);
    if (Math.max(numbered, pointer, card.code?.width ?? 0) > width) return undefined;
    isPointerBelow ||= pointer > 0 && labelled + pointer > width;
    above = Math.max(above, captionOf(frame, card, width, true).height + CAPTION_GAP);
    code = Math.max(code, card.code ? card.code.height + CAPTION_GAP : 0);
  }
  const below = code + (isPointerBelow ? frame.faces.small.size * LEADING + CAPTION_GAP : 0);
  return { width, above, below, isPointerBelow };
}

/** The scale at which a drawing fills a cell of this height. */
export const scaleIn = (cell: Cell, height: number, drawing: Pick<Drawing, "width" | "height">): number =>
  Math.min(cell.width / drawing.width, (height - cell.above - cell.below) / drawing.height);

/** A code at the right, and what it is for beside it, where there is room. */
function codeLine({ say, measure, faces }: Frame, code: Code, width: number): Block {
  const [text, face] = [say("scan"), faces.small];
  const left = width - code.width - CLEARANCE - measure(text, face);
  const hint = stack([space(code.height - code.width), line(text, face, left)]);
  return row([indented(width - code.width, code), ...(left >= 0 ? [hint] : [])], 0);
}

/** In the middle of its cell. The caption is as wide as the drawing, unless it needs more. */
export function cardIn(frame: Frame, cell: Cell, card: Card, scale: number): Block {
  const [{ code, drawing }, { leastType }] = [card, frame];
  const size = { width: drawing.width * scale, height: drawing.height * scale };
  const { labelled, pointer } = widthsOf(frame, card);
  const needed = cell.isPointerBelow ? Math.max(labelled, pointer) : labelled + pointer;
  const width = Math.min(cell.width, Math.max(size.width, needed, code?.width ?? 0));
  const caption = captionOf(frame, card, width, cell.isPointerBelow);
  const picture: Block = {
    height: size.height,
    before: CAPTION_GAP,
    draw: (left, top) => [
      { kind: "drawing", drawing, leastType, box: { left: left + (width - size.width) / 2, top, ...size } },
    ],
  };
  const below = [
    ...(cell.isPointerBelow ? [pointerLine(frame, card, width, frame.faces.small.size)] : []),
    ...(code ? [codeLine(frame, code, width)] : []),
  ].map((block) => ({ ...block, before: CAPTION_GAP }));
  const blocks = [space(cell.above - CAPTION_GAP - caption.height), caption, picture, ...below];
  return indented((cell.width - width) / 2, stack(blocks));
}
