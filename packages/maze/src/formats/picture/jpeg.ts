import { imageMeta } from "image-meta";
import jpeg from "jpeg-js";
import { MazeError } from "../../model/error.js";
import { checkPixels } from "../png/lattice.js";
import { type Pixels, pack } from "./pixels.js";

/** The decoder holds up to 20 bytes for each, so the limit is below a PNG's. It admits a phone's 50 megapixels. */
const MOST_PIXELS = 65_000_000;

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new MazeError("bad-picture", `the JPEG is damaged or cut short (${(error as Error).message}).`);
  }
}

/** Reads a JPEG, and turns it as its EXIF orientation says. */
export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { orientation = 1, ...size } = orDamaged(() => imageMeta(bytes));
  checkPixels(size.width, size.height, MOST_PIXELS);
  const limits = { maxResolutionInMP: MOST_PIXELS / 1e6, maxMemoryUsageInMB: 2048 };
  const { data, ...stored } = orDamaged(() => jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits }));
  const isTurned = orientation > 4;
  const [width, height] = isTurned ? [stored.height, stored.width] : [stored.width, stored.height];
  const [across, down] = isTurned ? [3 * stored.width, 3] : [3, 3 * stored.width];
  const [flipsX, flipsY] = [[2, 3, 6, 7].includes(orientation), [3, 4, 7, 8].includes(orientation)];
  function readRow(y: number, row: Int32Array): void {
    const first = (flipsY ? height - 1 - y : y) * down;
    for (let x = 0; x < width; x++) {
      const at = first + (flipsX ? width - 1 - x : x) * across;
      row[x] = pack(data[at], data[at + 1], data[at + 2]);
    }
  }
  return { width, height, readRow };
}
