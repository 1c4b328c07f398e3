// The back: the title, the blurb, what the book holds, and at the foot the logo and the barcode's room.
import type { FlatPicture } from "@puzzlestack/maze";
import { LARGEST_PIXEL, LEAST_PRINTED_TYPE } from "../layout/print.js";
import { shorten } from "../layout/text.js";
import type { Box, Item } from "../page.js";
import { WHITE } from "./palette.js";
import { card, filled, fitted, inColour, isLegible, rectangle, type Setting, type Text } from "./parts.js";
import { SAFE } from "./size.js";

/** A longer list of sections is left out. */
const MOST_LISTED = 8;

/** A line for each section, with its number of puzzles. */
function listOf({ contents, measure, unit }: Setting, width: number): Text {
  const { sections, say } = contents;
  const size = Math.max(LEAST_PRINTED_TYPE, 3.1 * unit);
  const [plain, bold, step] = [{ size, isBold: false }, { size, isBold: true }, 2 * size];
  return {
    height: sections.length > MOST_LISTED ? Infinity : step * sections.length,
    draw: (left, top) =>
      sections.flatMap(({ title, entries: { length: count } }, at): Item[] => {
        const [amount, baseline] = [`${count} ${say("cover.puzzles", { count })}`, top + at * step + 1.35 * size];
        const tally = shorten(measure, amount, plain, width / 2);
        const rest = width - measure(tally, plain);
        return [
          { kind: "ink", d: rectangle({ left, top: top + at * step, width, height: 0.75 }) },
          { kind: "text", text: shorten(measure, title, bold, rest - size), left, baseline, ...bold },
          { kind: "text", text: tally, left: left + rest, baseline, ...plain },
        ];
      }),
  };
}

/** On white, as it is inside the book. */
function logoOf({ contents, barcode, back, margin, unit }: Setting, logo: FlatPicture | undefined): Item[] {
  if (!logo) return [];
  const [left, pad] = [back.left + margin, 1.5 * unit];
  const room = { width: Math.min(30 * unit, barcode.left - SAFE - left) - 2 * pad, height: 0.6 * barcode.height };
  const pixel = Math.min(
    room.width / logo.width,
    room.height / logo.height,
    contents.isForPrint ? LARGEST_PIXEL : Infinity,
  );
  const [width, height] = [pixel * logo.width, pixel * logo.height];
  const top = barcode.top + barcode.height - height - 2 * pad;
  return [
    filled(WHITE, rectangle({ left, top, width: width + 2 * pad, height: height + 2 * pad })),
    { kind: "picture", picture: logo, box: { left: left + pad, top: top + pad, width, height } },
  ];
}

/** Two puzzles, or else one, if they can be read there. The front's own comes last. */
function cardsIn(setting: Setting, { left, top, width, height }: Box): Item[] {
  const { samples, design, unit } = setting;
  for (const ways of [[-1, 1], [0]]) {
    const side = Math.min(0.94 * height, (ways.length > 1 ? 0.465 : 0.72) * width);
    const shown = [...samples.slice(1), samples[0]].filter((each) =>
      each.shapes.every((shape) => isLegible(shape, each, side)),
    );
    if (side < 26 * unit || shown.length < ways.length) continue;
    return ways.map((way, at) => {
      const middle = [left + width / 2 + way * (side / 2 + 0.03 * width), top + 0.48 * height];
      return card(setting, shown[at], middle, side, (way * design.cover.tilt) / 2);
    });
  }
  return [];
}

/** The blurb comes first. The list of sections, and then two puzzles, are shown where it leaves room. */
export function backOf(setting: Setting, blurb: string, logo: FlatPicture | undefined): Item[] {
  const { contents, design, palette, measure, unit, margin, back, barcode, horizon } = setting;
  const [left, width, gap, { isCentred }] = [back.left + margin, back.width - 2 * margin, 5 * unit, design];
  const end = horizon - 3 * unit;
  let top = back.top + 1.2 * margin;
  const texts: Item[] = [];
  const add = (text: Text): void => {
    if (text.height === 0 || top + text.height > end) return;
    texts.push(...text.draw(left, top));
    top += text.height + gap;
  };
  const heading = { largest: 7 * unit, width, height: 0.14 * back.height, isBold: true, isCentred };
  add(fitted(measure, contents.title, "title", heading));
  const prose = { largest: (contents.isLargePrint ? 3.8 : 3.3) * unit, width, height: end - top, isProse: true };
  add(
    fitted(measure, blurb || (contents.subtitle ?? ""), "cover.blurb", {
      ...prose,
      isCentred: isCentred && blurb.length < 120,
    }),
  );
  add(listOf(setting, width));

  const room = { left, top, width, height: end - top };
  return [
    inColour(palette.ground.text, texts),
    ...cardsIn(setting, room),
    ...logoOf(setting, logo),
    filled(WHITE, rectangle(barcode)),
  ];
}
