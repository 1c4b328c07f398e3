// The front: the title, then three of the book's puzzles or the publisher's picture, then the author.

import type { FlatPicture } from "@puzzlestack/maze";
import type { Box, Item } from "../page.js";
import { circle } from "../pdf/outline.js";
import { card, filled, fitIn, fitted, inColour, rectangle, type Setting } from "./parts.js";
import { BLEED, SAFE } from "./size.js";

/** The number of puzzles, on a disc round `x`, `y`. */
function badge({ contents, palette, measure, design }: Setting, [left, top]: number[], radius: number): Item {
  const count = contents.sections.reduce((sum, { entries }) => sum + entries.length, 0);
  const text = (words: string, largest: number, height: number) =>
    fitted(measure, words, "words", { largest, width: 1.5 * radius, height, isBold: true, isCentred: true });
  const number = text(`${count}`, 0.8 * radius, radius);
  const noun = text(contents.say("cover.puzzles", { count }), 0.3 * radius, 0.7 * radius);
  const start = -(number.height + noun.height) / 2 - 0.03 * radius;
  const items = [
    filled(palette.accent.fill, circle(0, 0, radius)),
    ...number.draw(-0.75 * radius, start),
    ...noun.draw(-0.75 * radius, start + number.height - 0.08 * radius),
  ];
  return { kind: "layer", ink: palette.accent.text, place: { left, top, turn: 2 * design.cover.tilt }, items };
}

/** One puzzle before two others, in `room`. */
function fan(setting: Setting, room: Box): Item[] {
  const { samples, palette, design, unit, front } = setting;
  const side = Math.min(room.height * 0.9, front.width * 0.68);
  const [x, y] = [room.left + room.width / 2, room.top + room.height / 2];
  const reach = Math.min(side * 0.5, front.width / 2 - SAFE - side * 0.43);
  const behind = [-1, 1].map((way, at) =>
    card(
      setting,
      samples[(at + 1) % samples.length],
      [x + way * reach, y + side * 0.02],
      side * 0.74,
      way * 9,
      palette.pale,
    ),
  );
  const radius = 11.5 * unit;
  // A maze begins at the top left and ends at the bottom right, so this corner hides least.
  const corner = [
    Math.min(x + side * 0.54, front.left + front.width - SAFE - radius),
    Math.max(y - side * 0.46, room.top + radius),
  ];
  return [...behind, card(setting, samples[0], [x, y], side, -design.cover.tilt), badge(setting, corner, radius)];
}

export interface Front {
  /** The picture is larger than its place. It lies under all else, which covers the rest of it. */
  readonly under: Extract<Item, { kind: "picture" }>[];
  readonly items: Item[];
}

export function frontOf(setting: Setting, picture: FlatPicture | undefined): Front {
  const { contents, design, palette, measure, unit, margin, front, sheet } = setting;
  const { title, subtitle = "", author = "", isLargePrint, say } = contents;
  const [left, width, { isCentred }] = [front.left + margin, front.width - 2 * margin, design];
  const text = (words: string, field: string, largest: number, share: number, isBold = false) =>
    fitted(measure, words, field, { largest: largest * unit, width, height: share * front.height, isBold, isCentred });
  const label = fitted(measure, isLargePrint ? say("cover.large-print") : "", "words", {
    largest: 5 * unit,
    width,
    height: 0.05 * front.height,
    isBold: true,
    isCentred: true,
  });
  const heading = text(title, "title", 23, subtitle ? 0.235 : 0.27, true);
  const subheading = text(subtitle, "subtitle", 5, 0.085);
  const name = text(author, "author", 5.4, 0.07, true);

  const across = (top: number, bottom: number): Box => ({
    left: front.left,
    top,
    width: front.width + BLEED,
    height: bottom - top,
  });
  const labelBottom = label.height && BLEED + SAFE + label.height + 2.5 * unit;
  const tab = { left, top: 0, width, height: labelBottom };
  const words = heading.height + (subheading.height && 2 * unit + subheading.height);
  const upper = Math.max(labelBottom + 4 * unit, front.top + margin);
  // A short title stands in the middle of the room that a longer one fills.
  const top = upper + Math.max(0, (picture ? 0.14 : 0.25) * front.height - words) / 2;
  const wordsEnd = 2 * top - upper + words + (picture ? 6 : 3) * unit;
  const foot = front.top + front.height - (author ? SAFE + name.height + 6 * unit : SAFE);
  // It overlaps the spine by a point, or a seam would show between them.
  const band = (colour: string, from: number, to: number): Item =>
    filled(colour, rectangle({ ...across(from, to), left: front.left - 1, width: front.width + BLEED + 1 }));

  const place = across(wordsEnd, author ? foot : sheet.height);
  const middle = picture
    ? [band(palette.ground.fill, 0, wordsEnd), ...(author ? [band(palette.dark.fill, foot, sheet.height)] : [])]
    : fan(setting, { ...across(wordsEnd, foot), width: front.width });
  return {
    under: picture ? [{ kind: "picture", picture, box: fitIn(place, picture, Math.max) }] : [],
    items: [
      ...middle,
      ...(label.height ? [filled(palette.accent.fill, rectangle(tab))] : []),
      inColour(palette.accent.text, label.draw(left, BLEED + SAFE)),
      inColour(palette.ground.text, [
        ...heading.draw(left, top),
        ...subheading.draw(left, top + words - subheading.height),
      ]),
      inColour(palette.dark.text, name.draw(left, foot + 4 * unit)),
    ],
  };
}
