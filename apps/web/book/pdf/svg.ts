import { toBase64 } from "@exodus/bytes/base64.js";
import { encode } from "fast-png";
import { BLACK, rgbOf } from "../ink.js";
import type { Colours, Pages } from "../page.js";
import { type Fonts, weightOf } from "./fonts.js";
import { type Mark, marksOf, matrixOf, type PathMark, type PictureMark, type TextMark } from "./marks.js";
import { short } from "./outline.js";

/** Glyphs are outlined at this size, where rounding does not show. */
const GLYPH_SIZE = 100;

const paint = (grey?: number, colours?: Colours): string =>
  grey === undefined ? "none" : `rgb(${rgbOf(grey, colours)})`;

export function pathElement({ steps, fill, pen }: PathMark, colours?: Colours): string {
  const d = steps.map(([command, ...coordinates]) => command + coordinates.join(" ")).join("");
  const line = pen && [
    ` stroke="${paint(pen.grey, colours)}" stroke-width="${short(pen.width)}"`,
    pen.cap ? ` stroke-linecap="${pen.cap}"` : "",
    pen.cap === "round" ? ` stroke-linejoin="round"` : "",
    pen.dashes ? ` stroke-dasharray="${pen.dashes.map(short)}"` : "",
  ];
  return `<path d="${d}" fill="${paint(fill, colours)}"${line?.join("") ?? ""}/>`;
}

/** A preview shows no more pixels across than this. */
const MOST_PIXELS = 800;

/** Every so many pixels of a large picture, which would take seconds to encode. */
function thinned(picture: PictureMark["picture"]): PictureMark["picture"] {
  const { channels } = picture;
  const step = Math.ceil(picture.width / MOST_PIXELS);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / step));
  const data = new Uint8Array(width * height * channels);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      for (let part = 0; part < channels; part++)
        data[at++] = picture.data[step * (y * picture.width + x) * channels + part];
  return { width, height, channels, data };
}

function picture({ picture, box }: PictureMark): string {
  const [x, y, width, height] = [box.left, box.top, box.width, box.height].map(short);
  const png = toBase64(encode(thinned(picture), { zlib: { level: 1 } }));
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none" href="data:image/png;base64,${png}"/>`;
}

/** A page, counted from 1, as it will print. Letters are outlines, so that it needs no font and holds nobody's text. */
export function pageToSvg({ paper, pages }: Pages, number: number, fonts: Fonts, name = `Page ${number}`): string {
  const glyphs = new Map<string, string>();
  const text = (mark: TextMark): string => {
    const [weight, scale] = [weightOf(mark), +(mark.size / GLYPH_SIZE).toFixed(5)];
    let pen = 0;
    const uses = fonts.lettersOf(mark.text, weight).map((letter) => {
      const { character, font, advance, shift, rise } = letter;
      const id = `f${font}-${character.codePointAt(0)}`;
      if (!glyphs.has(id)) glyphs.set(id, `<path id="${id}" d="${fonts.outlineOf(letter, GLYPH_SIZE)}"/>`);
      const [x, y] = [pen + shift, rise].map((length) => short(length * GLYPH_SIZE));
      pen += advance;
      return `<use href="#${id}" x="${x}" y="${y}"/>`;
    });
    return `<g transform="matrix(${scale} 0 0 ${-scale} ${short(mark.left)} ${short(mark.baseline)})">${uses.join("")}</g>`;
  };
  const written = (mark: Mark, colours?: Colours): string => {
    if (mark.kind === "text") return text(mark);
    if (mark.kind === "path") return pathElement(mark, colours);
    if (mark.kind === "picture") return picture(mark);
    const inner = mark.marks.map((each) => written(each, mark)).join("\n");
    return `<g transform="matrix(${matrixOf(mark)})" fill="${paint(BLACK, mark)}">${inner}</g>`;
  };
  const body = marksOf(pages[number - 1], fonts.measure).map((mark) => written(mark));
  const [width, height] = [paper.width, paper.height].map(short);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" role="img" aria-label="${name}">`,
    `<defs>${[...glyphs.values()].join("")}</defs>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...body,
    "</svg>",
  ].join("\n");
}
