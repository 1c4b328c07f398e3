import type { Drawing, Role, Shape } from "@puzzlestack/stack/puzzle";
import { GRID_RULES, inEnglish, ownStatements } from "../model/rules/list.js";
import { words } from "../model/rules/pen.js";
import type { Variant } from "../model/variant.js";

/** Lengths are in squares, but a letter's width is a share of the size, and generous, as the font is the viewer's. */
const TITLE = { role: "title", size: 0.42, letterWidth: 0.68 };
const CAPTION = { role: "caption", size: 0.26, letterWidth: 0.56 };
const LINE_HEIGHT = 1.35;
const GAP = 0.15;

/** Texts broken into centred lines across a drawing, from `top` down, and the height that they take with their gaps. */
function paragraph(
  texts: readonly string[],
  { role, size, letterWidth }: { role: Role; size: number; letterWidth: number },
  { left, width }: Drawing,
  top: number,
): { shapes: Shape[]; height: number } {
  const most = Math.floor(width / (size * letterWidth));
  const lines = texts.flatMap((text) => text.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "gu")) ?? []);
  const step = size * LINE_HEIGHT;
  return {
    shapes: lines.map((line, at) => words(role, [left + width / 2, top + GAP + (at + 0.5) * step], size, line)),
    height: lines.length && lines.length * step + 2 * GAP,
  };
}

/** Puts the title above a drawing, and below it the rules that no mark shows and those in the setter's words. */
export function captioned(drawing: Drawing, variant: Variant | undefined, wording = inEnglish): Drawing {
  if (!variant) return drawing;
  // XML has no way to write a control character.
  const [title, text] = [variant.title, variant.text].map((written = "") =>
    written.replace(/[\p{Cc}\p{Cs}\s\ufffe\uffff]+/gu, " ").trim(),
  );
  const unmarked = variant.rules.flatMap((name) => {
    const rule = GRID_RULES.get(name);
    return rule && !rule.draw ? wording(name) : [];
  });
  const top = drawing.top - paragraph([title], TITLE, drawing, 0).height;
  const above = paragraph([title], TITLE, drawing, top);
  const below = paragraph(
    [...unmarked, ...ownStatements(variant.clues, wording), text],
    CAPTION,
    drawing,
    drawing.top + drawing.height,
  );
  const height = above.height + drawing.height + below.height;
  const shapes = [...drawing.shapes, ...above.shapes, ...below.shapes];
  return { ...drawing, title: title || drawing.title, top, height, shapes };
}
