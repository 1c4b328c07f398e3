// The browser's decoding of pictures. Workers call back for it, since only a page can draw an SVG.
import type { Decoder } from "@puzzlestack/maze";
import { proxy, transfer } from "comlink";

/** Safari's canvas ends at 16 million pixels, so a picture is read in tiles of this side. */
const TILE = 2048;

/** The page's content policy admits no other address for a picture. */
export function addressOf(bytes: Uint8Array, isSvg: boolean): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    // A browser tells any other format by its content.
    reader.readAsDataURL(new Blob([bytes.slice()], { type: isSvg ? "image/svg+xml" : "image/png" }));
  });
}

/** Gives nothing for a file that the browser cannot decode. As an image, an SVG runs no script and fetches nothing. */
export async function loadImage(bytes: Uint8Array, isSvg: boolean): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src: await addressOf(bytes, isSvg) });
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });
}

export const decoder = proxy<Decoder>(async (bytes, svgSize) => {
  const image = await loadImage(bytes, svgSize !== undefined);
  if (!image) return undefined;
  const { width, height } = svgSize ?? image;
  const data = new Uint8ClampedArray(4 * width * height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.min(width, TILE),
    height: Math.min(height, TILE),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      context.clearRect(0, 0, TILE, TILE);
      context.drawImage(image, -left, -top, width, height);
      const tile = context.getImageData(0, 0, Math.min(TILE, width - left), Math.min(TILE, height - top));
      for (let y = 0, length = 4 * tile.width; y < tile.height; y++)
        data.set(tile.data.subarray(y * length, (y + 1) * length), 4 * ((top + y) * width + left));
      // A pause lets the page hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return transfer({ width, height, data }, [data.buffer]);
});
