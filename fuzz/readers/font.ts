// Opens a publisher's font and sets text in it. A font is longer than any input, so each four bytes change one of a real font's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESIGNS, fontsOf, openFont } from "../../apps/web/book/index.js";
import { type Target, target } from "../target.js";

const { package: name, source } = DESIGNS.playful.fonts.regular;
/** The fuzzer runs in fuzz/dist/font. */
const SOUND = readFileSync(`../../../apps/web/node_modules/${name}/${source}`);
const TEXT = "Rätsel AV 12 и́";
/** Reading a font is slow once instrumented. */
const SLOW_MS = 20_000;

/** Where the list of tables starts, and then each table. */
const STARTS = [0, ...Array.from({ length: SOUND.readUInt16BE(4) }, (_, at) => SOUND.readUInt32BE(20 + 16 * at))];

export const fuzz: Target = target((edits) => {
  const bytes = Uint8Array.from(SOUND);
  for (let at = 0; at + 4 <= edits.length; at += 4)
    bytes[STARTS[edits[at] % STARTS.length] + edits.readUInt16BE(at + 1)] = edits[at + 3];
  const own = [openFont("own.ttf", bytes)];
  const fonts = fontsOf({ regular: own, bold: own });
  if (fonts.missing(TEXT).length > 0) return;
  assert(Number.isFinite(fonts.measure(TEXT, { size: 10, isBold: false })));
  for (const letter of fonts.lettersOf(TEXT, "regular")) assert.doesNotMatch(fonts.outlineOf(letter, 100), /NaN|Inf/);
}, SLOW_MS);
