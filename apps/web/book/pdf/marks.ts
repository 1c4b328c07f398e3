// What a page's items put on paper, in order. The PDF and the preview write the same marks.
import { type Shape, STYLES } from "@puzzlestack/stack/puzzle";
import { BLACK, type Ink, inkOf } from "../ink.js";
import type { Item, Layer, Measure } from "../page.js";
import { borderOf, circle, type Step, short, stepsOf } from "./outline.js";

export type TextMark = Extract<Item, { kind: "text" }>;
export type PathMark = { readonly kind: "path"; readonly steps: readonly Step[] } & Ink;
export type PictureMark = Extract<Item, { kind: "picture" }>;
export type LayerMark = Omit<Layer, "items"> & { readonly marks: readonly Mark[] };
export type Mark = TextMark | PathMark | PictureMark | LayerMark;

/** How far the middle of a digit stands above the baseline, as a share of the size. */
const MIDDLE = 0.364;
/** The largest radius of a maze's start, in points, which is solid black. */
const LARGEST_START = 7;

function drawn({ drawing, box, leastType = 0 }: Extract<Item, { kind: "drawing" }>, measure: Measure): Mark[] {
  const scale = box.width / drawing.width;
  const [left, top] = [box.left - drawing.left * scale, box.top - drawing.top * scale];
  return drawing.shapes.flatMap((shape: Shape): Mark | Mark[] => {
    if (shape.kind === "text") {
      const isBold = STYLES[shape.role]?.isBold === true;
      const width = measure(shape.text, { size: 1, isBold });
      // A drawing breaks its title without knowing the font, so a line of wide letters may have to shrink.
      const size = Math.max(leastType, Math.min(shape.size * scale, box.width / width));
      const [x, y] = [left + shape.x * scale, top + shape.y * scale];
      return {
        kind: "text",
        text: shape.text,
        size,
        isBold,
        left: x - (width * size) / 2,
        baseline: y + MIDDLE * size,
      };
    }
    const { fill, pen } = inkOf(shape.role, scale);
    if (fill === undefined && !pen) return [];
    const largest = shape.role === "start" ? LARGEST_START / scale : Infinity;
    const d = shape.kind === "path" ? shape.d : circle(shape.x, shape.y, Math.min(shape.radius, largest));
    const steps = stepsOf(d, scale, left, top);
    if (shape.role !== "block") return { kind: "path", steps, fill, pen };
    return [
      { kind: "path", steps, fill },
      { kind: "path", steps: borderOf(steps), pen },
    ];
  });
}

/** Where a layer lies, as the six numbers that PDF and SVG both take. */
export function matrixOf({ place }: LayerMark): string {
  const { left = 0, top = 0, turn = 0, scale = 1 } = place ?? {};
  const [cos, sin] = [Math.cos, Math.sin].map((of) => short(1000 * scale * of((turn * Math.PI) / 180)) / 1000);
  return [cos, sin, -sin, cos, short(left), short(top)].map((each) => +each.toFixed(5)).join(" ");
}

export function marksOf(items: readonly Item[], measure: Measure): Mark[] {
  const marks = items.flatMap((item): Mark | Mark[] => {
    if (item.kind === "drawing") return drawn(item, measure);
    if (item.kind === "ink") return { kind: "path", steps: stepsOf(item.d), fill: BLACK };
    if (item.kind === "layer") return { ...item, marks: marksOf(item.items, measure) };
    return item.kind === "link" ? [] : item;
  });
  return marks.filter((mark) =>
    mark.kind === "text" ? mark.text !== "" : mark.kind !== "path" || mark.steps.length > 0,
  );
}
