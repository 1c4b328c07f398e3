// A book's cover, as one page: back, spine and front.

import type { FlatPicture } from "@puzzlestack/maze";
import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { Language } from "../../languages/index.js";
import type { Contents } from "../contents.js";
import { DESIGNS } from "../designs.js";
import { LARGEST_PIXEL, LEAST_PRINTED_TYPE } from "../layout/print.js";
import { shorten } from "../layout/text.js";
import type { Item, Measure, Pages } from "../page.js";
import { backOf } from "./back.js";
import { frontOf } from "./front.js";
import { paletteOf } from "./palette.js";
import { filled, fitIn, rectangle, type Setting } from "./parts.js";
import { BLEED, coverSize, SAFE, type Stock } from "./size.js";

export interface CoverOptions {
  readonly blurb?: string;
  readonly colour?: string;
  readonly picture?: FlatPicture;
  readonly logo?: FlatPicture;
  readonly stock?: Stock;
  readonly onNote?: (note: string, field?: string) => void;
}

/** Their spines read downwards by custom, and those of the other languages upwards. */
const DOWNWARDS: readonly Language[] = ["en", "nl"];
/** From the top of an accented capital to the foot of a g, as a share of the type's size. */
const TYPE_HEIGHT = 1.2;

/** How many of the book's puzzles a cover shows. */
export const SAMPLES = 3;

/** The first puzzle of each section, then the second of each. A fifteen's two boards fill a card badly, so they come last. */
function samplesOf({ sections }: Contents): Drawing[] {
  const found = [...Array(SAMPLES).keys()].flatMap((at) =>
    sections.flatMap(({ kind, entries }) => (entries[at] ? { kind, ...entries[at] } : [])),
  );
  return found
    .sort((one, other) => Number(one.kind === "fifteen") - Number(other.kind === "fifteen"))
    .slice(0, SAMPLES)
    .map(({ puzzle }) => puzzle);
}

/** The lines of a puzzle, very large and faint, across the whole sheet. */
function patternOf({ samples: [drawing], palette, sheet }: Setting): Item {
  const scale = 4;
  const span = (1.05 * Math.hypot(sheet.width, sheet.height)) / scale;
  const box = fitIn({ left: -span / 2, top: -span / 2, width: span, height: span }, drawing, Math.max);
  const shapes = drawing.shapes.filter(({ kind, role }) => kind === "path" && /wall|edge|tile|block/.test(role));
  return {
    kind: "layer",
    ink: palette.pattern,
    paper: palette.ground.fill,
    place: { left: sheet.width / 2, top: sheet.height / 2, turn: -12, scale },
    items: [{ kind: "drawing", drawing: { ...drawing, shapes }, box }],
  };
}

const spineLength = ({ horizon, spine, margin }: Setting): number => horizon - spine.top - 1.5 * margin;

/** The title, and the author if there is room for both. Nothing, where the spine is too narrow for type that prints. */
function spineOf(setting: Setting): Item[] {
  const { contents, palette, measure, spine, spineRoom, margin, unit } = setting;
  const { title, author = "", language } = contents;
  const [largest, length] = [Math.min(spineRoom / TYPE_HEIGHT, 6 * unit), spineLength(setting)];
  if (largest < LEAST_PRINTED_TYPE) return [];
  const sizeFor = (name: string): number =>
    Math.min(
      largest,
      length / (measure(title, { size: 1, isBold: true }) + measure(name, { size: 1, isBold: false }) + 2),
    );
  const name = sizeFor(author) >= LEAST_PRINTED_TYPE ? author : "";
  const size = Math.max(LEAST_PRINTED_TYPE, sizeFor(name));
  const [bold, plain, baseline] = [{ size, isBold: true }, { size, isBold: false }, 0.35 * size];
  const text = shorten(measure, title, bold, length);
  const items: Item[] = [
    { kind: "text", text, left: -(name ? length : measure(text, bold)) / 2, baseline, ...bold },
    { kind: "text", text: name, left: length / 2 - measure(name, plain), baseline, ...plain },
  ];
  const turn = DOWNWARDS.includes(language) ? 90 : -90;
  const place = { left: spine.left + spine.width / 2, top: spine.top + margin + length / 2, turn };
  return [{ kind: "layer", ink: palette.ground.text, place, items }];
}

/** The cover of a book with so many pages. Throws a `BookError` for text that does not fit. */
export function layOutCover(contents: Contents, pageCount: number, measure: Measure, options: CoverOptions): Pages {
  const { title, author, language, paper } = contents;
  const design = DESIGNS[contents.design ?? "modern"];
  const { blurb = "", colour = design.cover.colour, picture, logo, stock = "white", onNote } = options;
  const size = coverSize(paper, pageCount, stock);
  const unit = Math.min(paper.width, paper.height / 1.4) / 100;
  const [palette, margin] = [paletteOf(colour), Math.max(SAFE + unit, 8 * unit)];
  // The band holds the barcode and the author.
  const horizon = Math.min(size.barcode.top, BLEED + 0.85 * paper.height) - SAFE;
  const setting = { ...size, horizon, contents, design, palette, measure, unit, margin, samples: samplesOf(contents) };
  const [{ under, items: front }, spine] = [frontOf(setting, picture), spineOf(setting)];

  if (spine.length === 0) onNote?.(`${pageCount} pages are too few for text on the spine.`, "cover");
  else if (measure(title, { size: LEAST_PRINTED_TYPE, isBold: true }) > spineLength(setting))
    onNote?.("the title is too long for the spine, and is cut short there.", "cover");
  for (const { box, picture: shown } of under) {
    const least = Math.ceil(box.width / LARGEST_PIXEL);
    const words = `the picture is ${shown.width} pixels wide, and needs ${least} to print sharply.`;
    if (shown.width < least) onNote?.(words, "cover.picture");
  }
  const ground = { left: 0, top: 0, width: picture ? size.front.left : size.sheet.width, height: size.sheet.height };
  const rise = `L${size.sheet.width} ${horizon - (design.cover.tilt * paper.width) / 20}`;
  const items = [
    ...under,
    filled(colour, rectangle(ground)),
    ...(picture ? [] : [patternOf(setting)]),
    filled(palette.dark.fill, `M0 ${horizon}H${size.front.left}${picture ? "" : rise}V${size.sheet.height}H0z`),
    ...backOf(setting, blurb, logo),
    ...spine,
    ...front,
  ];
  return { title, author, language, paper: size.sheet, bleed: BLEED, pages: [items], bookmarks: [], places: [] };
}
