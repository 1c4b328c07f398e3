// Draws apps' boards, and turns them and our own SVGs into pixels. camera.ts photographs those.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { create } from "@cantoo/fontkit";
import sharp from "sharp";

const [REGULAR, BOLD] = ["400Regular/Inter_400Regular.ttf", "700Bold/Inter_700Bold.ttf"].map((file) =>
  create(readFileSync(fileURLToPath(new URL(`../node_modules/@expo-google-fonts/inter/${file}`, import.meta.url)))),
);

/** Turns text into outlines, so that no picture depends on the machine's fonts. */
export const outlined = (svg) =>
  svg.replaceAll(/<text ([^>]*)>([^<]*)<\/text>/g, (_, attributes, text) => {
    const get = (name) => new RegExp(`(?:^| )${name}="([^"]*)"`).exec(attributes)?.[1];
    const font = get("font-weight") === "bold" ? BOLD : REGULAR;
    const [size, glyphs] = [Number(get("font-size")), font.glyphsForString(text)];
    const scale = size / font.unitsPerEm;
    let x = -glyphs.reduce((width, glyph) => width + glyph.advanceWidth, 0) / 2;
    const paths = glyphs.map((glyph) => {
      x += glyph.advanceWidth;
      return `<path transform="translate(${x - glyph.advanceWidth})" d="${glyph.path.toSVG()}"/>`;
    });
    const place = `translate(${get("x")} ${Number(get("y")) + 0.35 * size}) scale(${scale} ${-scale})`;
    return `<g fill="${get("fill")}" transform="${get("transform") ?? ""} ${place}">${paths.join("")}</g>`;
  });

const LIGHT = { paper: "#fff", thin: "#bec6d4", heavy: "#344861", given: "#1c2530", note: "#6e7c8c" };
const DARK = { paper: "#16181d", thin: "#3a3f4a", heavy: "#9aa3b2", given: "#eef0f4", note: "#9aa3b2" };

/** How apps set a player's digits apart. */
export const LOOKS = {
  blue: { ...LIGHT, player: "#0a6ee0", lit: "#e2ebf3", selected: "#bbdefb" },
  dark: { ...DARK, player: "#6ea8ff", lit: "#262b36", selected: "#274a78" },
  grey: { ...LIGHT, player: "#808080", lit: "#f3f0dc", selected: "#ffe9a0" },
  bold: { ...LIGHT, player: LIGHT.given, isBold: true, lit: "#ffffb0", selected: "#9f9" },
  shaded: { ...LIGHT, player: LIGHT.given, shade: "#dfdfdf", lit: "#f9eac2", selected: "#ffda00" },
};

/** An app's board, with squares of 60 and a margin of 60. `notes` has digits by square, and `centred` puts them in the middle. */
export function screenshot({ givens, digits = givens, notes = {}, centred = false, selected, look = LOOKS.blue }) {
  const [rowOf, columnOf] = [(square) => Math.floor(square / 9), (square) => square % 9];
  const boxOf = (square) => `${Math.floor(rowOf(square) / 3)} ${Math.floor(columnOf(square) / 3)}`;
  const squares = Array.from(digits, (digit, square) => {
    const [x, y, isGiven] = [60 * columnOf(square), 60 * rowOf(square), givens[square] !== "."];
    const isLit = selected !== undefined && [rowOf, columnOf, boxOf].some((of) => of(square) === of(selected));
    const plain = isGiven && look.shade ? look.shade : isLit ? look.lit : look.paper;
    const text = (words, right, down, size, fill, weight = "normal") =>
      `<text x="${x + right}" y="${y + down}" font-size="${size}" fill="${fill}" font-weight="${weight}">${words}</text>`;
    const marks = notes[square] ?? "";
    const pencilled = centred
      ? text(marks, 30, 30, 18, look.note)
      : Array.from(marks, (mark) =>
          text(mark, 12 + 18 * ((mark - 1) % 3), 12 + 18 * Math.floor((mark - 1) / 3), 16, look.note),
        ).join("");
    const large = text(
      digit,
      30,
      30,
      40,
      isGiven ? look.given : look.player,
      isGiven && look.isBold ? "bold" : "normal",
    );
    const fill = square === selected && plain !== look.shade ? look.selected : plain;
    return `<rect x="${x}" y="${y}" width="60" height="60" fill="${fill}"/>${digit === "." ? pencilled : large}`;
  });
  const lines = (step) =>
    Array.from({ length: 540 / step + 1 }, (_, at) => `M0 ${at * step}h540M${at * step} 0v540`).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="660" height="660" viewBox="-60 -60 660 660">
    <rect x="-60" y="-60" width="660" height="660" fill="${look.paper}"/>${squares.join("")}
    <path d="${lines(60)}" stroke="${look.thin}" stroke-width="1.2"/><path d="${lines(180)}" stroke="${look.heavy}" stroke-width="3"/></svg>`;
}

export async function pixelsOf(svg) {
  const image = sharp(Buffer.from(outlined(svg))).flatten({ background: "#fff" });
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
