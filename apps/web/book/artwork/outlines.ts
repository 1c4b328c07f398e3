// A drawing as paths alone, so that it looks the same where none of our fonts is installed.
import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import { refuse } from "../error.js";
import { BLACK } from "../ink.js";
import type { Box } from "../page.js";
import { type Fonts, weightOf } from "../pdf/fonts.js";
import { marksOf, type PathMark, type TextMark } from "../pdf/marks.js";
import { type Step, short, stepsOf } from "../pdf/outline.js";

export interface Outlines {
  readonly title: string;
  /** What holds all the ink, in whole points. */
  readonly box: Box;
  readonly paths: readonly PathMark[];
}

/** In points: the usual width of a drawing, and the least of a square. */
const [WIDTH, LEAST_SQUARE] = [288, 6];
/** An answer's digits. It is plainly lighter than black, and dark enough for newsprint's dots. */
const ANSWER_GREY = 0.45;
/** Glyphs are outlined at this size, where rounding does not show. */
const GLYPH_SIZE = 1000;
/** How many outlined shapes are kept, and the longest key. A longer path, such as a maze's walls, does not come again. */
const [MOST_KEPT, LONGEST_KEPT] = [5000, 500];

/** Gives a function that outlines a line of text. It reads each glyph from its font once. */
function textOutliner(fonts: Fonts): (mark: TextMark, fill: number) => PathMark {
  const glyphs = new Map<string, Step[]>();
  return (mark, fill) => {
    const [missing] = fonts.missing(mark.text);
    if (missing) refuse(`the artwork's font has no ${JSON.stringify(missing)}.`);
    const [steps, scale]: [Step[], number] = [[], mark.size / GLYPH_SIZE];
    let pen = 0;
    for (const letter of fonts.lettersOf(mark.text, weightOf(mark))) {
      const key = `${letter.font} ${letter.character}`;
      const glyph = glyphs.get(key) ?? stepsOf(fonts.outlineOf(letter, GLYPH_SIZE));
      glyphs.set(key, glyph);
      const [left, top] = [mark.left + (pen + letter.shift) * mark.size, mark.baseline - letter.rise * mark.size];
      const place = (length: number, at: number): number =>
        short(at % 2 ? top - length * scale : left + length * scale);
      for (const [command, ...coordinates] of glyph) steps.push([command, ...coordinates.map(place)]);
      pen += letter.advance;
    }
    return { kind: "path", steps, fill };
  };
}

/** The left, top, right and bottom of a path's ink. */
function edgesOf({ steps, pen }: PathMark): number[] {
  const edges = [Infinity, Infinity, -Infinity, -Infinity];
  const reach = (pen?.width ?? 0) / 2;
  for (const [, ...coordinates] of steps)
    coordinates.forEach((length, at) => {
      edges[at % 2] = Math.min(edges[at % 2], length - reach);
      edges[2 + (at % 2)] = Math.max(edges[2 + (at % 2)], length + reach);
    });
  return edges;
}

function placeOf(shape: Shape): string {
  if (shape.kind === "path") return shape.d;
  return `${shape.x} ${shape.y} ${shape.kind === "text" ? `${shape.size} ${shape.text}` : shape.radius}`;
}

/** A run of puzzles has the same lines, and the same few digits in the same few places, so each is outlined once. */
export function outliner(fonts: Fonts): (drawing: Drawing) => Outlines {
  const outlineText = textOutliner(fonts);
  const kept = new Map<string, { path: PathMark; edges: number[] }[]>();
  return (drawing) => {
    const scale = Math.max(LEAST_SQUARE, WIDTH / Math.max(drawing.width, drawing.height / 2));
    const [left, top, width, height] = [drawing.left, drawing.top, drawing.width, drawing.height].map(
      (at) => at * scale,
    );
    const outline = (shape: Shape): PathMark[] => {
      const item = {
        kind: "drawing",
        drawing: { ...drawing, shapes: [shape] },
        box: { left, top, width, height },
      } as const;
      return marksOf([item], fonts.measure).flatMap((mark) => {
        if (mark.kind === "text") return outlineText(mark, shape.role === "answer" ? ANSWER_GREY : BLACK);
        return mark.kind === "path" ? mark : [];
      });
    };
    if (kept.size > MOST_KEPT) kept.clear();
    const parts = drawing.shapes.flatMap((shape) => {
      const key = `${shape.role} ${scale} ${placeOf(shape)}`;
      const known = kept.get(key);
      if (known) return known;
      const made = outline(shape).map((path) => ({ path, edges: edgesOf(path) }));
      if (key.length <= LONGEST_KEPT) kept.set(key, made);
      return made;
    });
    const [west, north] = [0, 1].map((at) =>
      Math.floor(parts.reduce((least, { edges }) => Math.min(least, edges[at]), Infinity)),
    );
    const [east, south] = [2, 3].map((at) =>
      Math.ceil(parts.reduce((most, { edges }) => Math.max(most, edges[at]), -Infinity)),
    );
    const box = { left: west, top: north, width: east - west, height: south - north };
    return { title: drawing.title, box, paths: parts.map(({ path }) => path) };
  };
}
