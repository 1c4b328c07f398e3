// Outlines as the bytes of a file.
import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import { encode } from "fast-png";
import { pathOperators } from "../pdf/content.js";
import type { PathMark } from "../pdf/marks.js";
import { pathElement } from "../pdf/svg.js";
import type { Outlines } from "./outlines.js";

export type ArtworkFormat = "svg" | "png" | "pdf";

/** Stretches the outlines' box over so many pixels, on white, and gives a byte of grey for each. */
export type Painter = (outlines: Outlines, width: number, height: number) => Promise<Uint8Array>;

const elements = new WeakMap<PathMark, string>();

function elementOf(path: PathMark): string {
  const known = elements.get(path);
  if (known) return known;
  const element = pathElement(path);
  elements.set(path, element);
  return element;
}

/** It has plain paths and no `use`, which layout programs read in different ways. `size` is in pixels. */
export function svgOf({ title, box, paths }: Outlines, size?: readonly [width: number, height: number]): string {
  const { left, top, width, height } = box;
  const [across, down] = size ?? [`${width}pt`, `${height}pt`];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${left} ${top} ${width} ${height}" role="img">`,
    `<title>${title.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#fff"/>`,
    ...paths.map(elementOf),
    "</svg>\n",
  ].join("\n");
}

async function pdfOf({ box: { left, top, width, height }, paths }: Outlines): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage([width, height]);
  const ground = `q 1 g 0 0 ${width} ${height} re f Q`;
  const content = [ground, `1 0 0 -1 ${-left} ${top + height} cm`, ...paths.map((mark) => pathOperators(mark))].join(
    "\n",
  );
  page.setTrimBox(0, 0, width, height);
  page.node.set(PDFName.Contents, document.context.register(document.context.flateStream(content)));
  return document.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

const PIXELS_A_POINT = 300 / 72;
/** A whole pHYs chunk, which the encoder cannot write: 11,811 pixels a metre both ways, and its checksum. */
const RESOLUTION = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118];
/** The signature and the IHDR chunk. */
const HEADER_LENGTH = 33;

async function pngOf(outlines: Outlines, paint: Painter): Promise<Uint8Array> {
  const [width, height] = [outlines.box.width, outlines.box.height].map((side) => Math.round(side * PIXELS_A_POINT));
  const plain = encode({ width, height, channels: 1, data: await paint(outlines, width, height) });
  const bytes = new Uint8Array(plain.length + RESOLUTION.length);
  bytes.set([...plain.subarray(0, HEADER_LENGTH), ...RESOLUTION]);
  bytes.set(plain.subarray(HEADER_LENGTH), HEADER_LENGTH + RESOLUTION.length);
  return bytes;
}

export async function bytesOf(outlines: Outlines, format: ArtworkFormat, paint: Painter): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(svgOf(outlines));
  return format === "pdf" ? pdfOf(outlines) : pngOf(outlines, paint);
}
