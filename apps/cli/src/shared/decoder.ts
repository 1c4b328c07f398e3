// From a picture's file to its pixels, by sharp, which is loaded when the first picture comes.
import type { Input } from "./input.js";
import { atInput } from "./report.js";

interface Size {
  readonly width: number;
  readonly height: number;
}
type Pixels = Size & { readonly data: Uint8Array };

/** Given bytes and no path, sharp follows none of an SVG's links to elsewhere. `checkSize` may throw before any pixel is decoded. */
export async function decoder(
  bytes: Uint8Array,
  svgSize?: Size,
  checkSize?: (size: Size) => void,
): Promise<Pixels | undefined> {
  const { default: sharp } = await import("sharp");
  // Cameras write harmless oddities, which sharp would refuse by default.
  const image = sharp(bytes, { autoOrient: true, failOn: "error", ...(checkSize && { limitInputPixels: false }) });
  if (checkSize) {
    const stated = await image.metadata().catch(() => undefined);
    if (!stated) return undefined;
    checkSize(stated);
  }
  const decoded = await image
    .resize({ ...svgSize, fit: "inside" })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  return decoded && { width: decoded.info.width, height: decoded.info.height, data: decoded.data };
}

/** Tells a picture's fault with the input's name. */
export const whenDecoded = <T>(input: Input, decoding: Promise<T>): Promise<T> =>
  decoding.catch((error: unknown) =>
    atInput(input, () => {
      throw error;
    }),
  );
