// Draws pages with grids on them, and photographs them. Digits are strokes, so that no installed font matters.
import sharp from "sharp";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/** Each in a box 10 wide and 16 high. */
const DIGITS = [
  "M2 3.5Q5 2.5 6 0V16",
  "M.5 4.5C.5-1.5 9.5-1.5 9.5 4.5C9.5 9 1 11 .5 16H10",
  "M1 3.5C2-1.5 9-1 9 3.7Q9 7.5 4 7.5Q9.5 7.5 9.5 11.7C9.5 17.5 1 17.5 .5 12",
  "M7.5 16V0L0 11.5H10.5",
  "M9 0H2.5L1 7.7C4 4.5 9.5 5.5 9.5 10.7C9.5 17.5 1.5 17.5 .5 12.5",
  "M9 3C7.5-1.5 .5-1.5 .5 8.5C.5 18.5 9.5 17.5 9.5 11C9.5 4.5 1.5 4.5 .5 10",
  "M0 0H9.5Q4.5 7 3.5 16",
  "M5 7.3C-.5 7.3-.5 0 5 0S10.5 7.3 5 7.3C-1.2 7.3-1.2 16 5 16S11.2 7.3 5 7.3",
  "M1 13C2.5 17.5 9.5 17.5 9.5 7.5C9.5-2.5 .5-1.5 .5 5C.5 11.5 8.5 11.5 9.5 6",
];

export interface GridStyle {
  readonly x: number;
  readonly y: number;
  /** The side of a square. Widths and gaps are shares of it. */
  readonly square: number;
  readonly rows?: number;
  readonly columns?: number;
  /** Squares to a box's side. */
  readonly box?: number;
  /** Row by row, with "#" for a black square. */
  readonly digits?: string;
  readonly ink?: string;
  readonly thin?: string;
  readonly thinWidth?: number;
  readonly thickWidth?: number;
  readonly hasBorder?: boolean;
  /** How much is missing at each end of a thin edge. */
  readonly broken?: number;
  /** Squares are tiles of this colour, with gaps in place of lines. */
  readonly tiles?: string;
}

export function gridOf(style: GridStyle): string {
  const { x, y, square, rows = 9, columns = rows, box = 3, digits = PUZZLE, ink = "#111", thin = ink, tiles } = style;
  const { thinWidth = 0.02, thickWidth = 0.06, hasBorder = true, broken = 0 } = style;
  const widthOf = (line: number): number => (line % box === 0 ? thickWidth : thinWidth);
  const marks: string[] = [];
  const stroke = (path: string, colour: string, width: number, more = ""): void => {
    marks.push(`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${more}/>`);
  };
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const digit = digits[(row * columns + column) % digits.length];
      const [left, top] = [column + widthOf(column) / 2, row + widthOf(row) / 2];
      const [width, height] = [column + 1 - widthOf(column + 1) / 2 - left, row + 1 - widthOf(row + 1) / 2 - top];
      const fill = digit === "#" ? ink : tiles;
      const place = `x="${left}" y="${top}" width="${width}" height="${height}"`;
      if (fill) marks.push(`<rect ${place} rx="${tiles ? 0.12 : 0}" fill="${fill}"/>`);
      const transform = `transform="translate(${column + 0.34} ${row + 0.24}) scale(.032)"`;
      if (/\d/.test(digit)) stroke(DIGITS[Number(digit) - 1], ink, 2, transform);
    }
  for (const [lines, length, pathOf] of [
    [rows, columns, (line: number, from: number, to: number) => `M${from} ${line}H${to}`],
    [columns, rows, (line: number, from: number, to: number) => `M${line} ${from}V${to}`],
  ] as const)
    for (let line = hasBorder ? 0 : 1; !tiles && line <= (hasBorder ? lines : lines - 1); line++) {
      const edges = Array.from({ length }, (_, at) => pathOf(line, at + broken, at + 1 - broken));
      if (line % box === 0) stroke(pathOf(line, 0, length), ink, thickWidth, 'stroke-linecap="square"');
      else stroke(edges.join(""), thin, thinWidth);
    }
  return `<g transform="translate(${x} ${y}) scale(${square})">${marks.join("")}</g>`;
}

/** The 10 by 10 crossings of a 9x9 on its page. */
export const crossingsOf = ({ x, y, square }: GridStyle): Point[] =>
  Array.from({ length: 100 }, (_, at) => ({ x: x + (at % 10) * square, y: y + Math.floor(at / 10) * square }));

/** Lines of small print. */
export function printOf(x: number, y: number, width: number, height: number, size: number): string {
  const marks: string[] = [];
  for (let top = 0, count = 0; top + 16 < (16 * height) / size; top += 26)
    for (let left = 0; left + 10 < (16 * width) / size; left += 13) {
      count = (count * 75 + 74) % 65537;
      if (count % 11 < 9) marks.push(`<path d="${DIGITS[count % 11]}" transform="translate(${left} ${top})"/>`);
    }
  return `<g transform="translate(${x} ${y}) scale(${size / 16})" fill="none" stroke="#222" stroke-width="2">${marks.join("")}</g>`;
}

export async function pageOf(width: number, height: number, ground: string, ...marks: string[]): Promise<Picture> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${ground}"/>${marks.join("")}</svg>`;
  return { width, height, data: await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer() };
}

export interface Shot {
  readonly width: number;
  readonly height: number;
  /** Pixels of the photo to one of the page. */
  readonly zoom: number;
  /** In radians. */
  readonly turn?: number;
  /** How much nearer the photo's right and bottom edges are than its middle. */
  readonly slant?: Point;
  /** How far the paper's waves move its print, in pixels of the page. */
  readonly bend?: number;
  /** The share of the light that a hand's shadow takes. */
  readonly shadow?: number;
  /** The share of the light that is lost by degrees, from left to right. */
  readonly fading?: number;
  readonly blur?: number;
  /** In grey levels either way. */
  readonly noise?: number;
}

/** Where on the page a place in its photo is. */
export function onPage(page: Picture, shot: Shot, { x, y }: Point): Point {
  const { width, height, zoom, turn = 0, slant, bend = 0 } = shot;
  const right = x - width / 2;
  const down = y - height / 2;
  const scale = zoom * (slant ? 1 + (2 * slant.x * right) / width + (2 * slant.y * down) / height : 1);
  const u = (right * Math.cos(turn) + down * Math.sin(turn)) / scale;
  const v = (down * Math.cos(turn) - right * Math.sin(turn)) / scale;
  return {
    x: page.width / 2 + u + 0.6 * bend * Math.sin((7 * v + 3 * u) / page.width),
    y: page.height / 2 + v + bend * Math.sin((9 * u + 2 * v) / page.width + 1),
  };
}

export async function photograph(page: Picture, shot: Shot): Promise<Picture> {
  const { width, height, zoom, shadow = 0, fading = 0, blur = 0, noise = 0 } = shot;
  const raw = (picture: Picture): ReturnType<typeof sharp> =>
    sharp(picture.data, { raw: { width: picture.width, height: picture.height, channels: 4 } });
  const soft = await raw(page)
    .blur(Math.max(0.3, (blur + 0.5) / zoom))
    .raw()
    .toBuffer();
  const data = new Uint8Array(4 * width * height).fill(255);
  let chance = 1;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const place = onPage(page, shot, { x: x + 0.5, y: y + 0.5 });
      const left = Math.floor(place.x - 0.5);
      const top = Math.floor(place.y - 0.5);
      const right = place.x - 0.5 - left;
      const down = place.y - 0.5 - top;
      const isOnPage = left >= 0 && top >= 0 && left < page.width - 1 && top < page.height - 1;
      const shade = shadow * Math.max(0, Math.min(1, 15 * (x / width + (0.6 * y) / height - 0.85)));
      const light = 0.85 * (1 - shade) * (1 - (fading * x) / width);
      chance = (Math.imul(chance, 1664525) + 1013904223) | 0;
      for (let colour = 0; colour < 3; colour++) {
        const at = 4 * (top * page.width + left) + colour;
        const below = at + 4 * page.width;
        const value = isOnPage
          ? (1 - down) * ((1 - right) * soft[at] + right * soft[at + 4]) +
            down * ((1 - right) * soft[below] + right * soft[below + 4])
          : 110 - 25 * colour;
        data[4 * (y * width + x) + colour] = Math.max(0, Math.min(255, value * light + (noise * chance) / 2 ** 31));
      }
    }
  return { width, height, data };
}
