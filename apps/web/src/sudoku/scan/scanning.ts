// The scan under way, from a file to a reading. It outlives the page, so that Back from the game returns to it.
import { batch, signal } from "@preact/signals";
import type { Corners, Pixels, Point } from "@puzzlestack/sudoku/photo";
import { transfer } from "comlink";
import { capitalised } from "../../shared/ui/words.js";
import { Background } from "../../shared/workers/background.js";
import { loadImage } from "../../shared/workers/decoder.js";
import { Work } from "../../shared/workers/work.js";
import { nextUnsure, type Squares, squaresOf } from "./squares.js";
import type { Api } from "./worker.js";

const MOST_BYTES = 50_000_000;
/** A larger picture is scaled down, which loses nothing of a grid and keeps within Safari's canvas. */
const MOST_PIXELS = 13_000_000;
const SVG_PIXELS = 2_000_000;

export interface Photo {
  readonly image: HTMLImageElement;
  /** The size at which it is read. Corners count in these pixels. */
  readonly width: number;
  readonly height: number;
}

export interface Found {
  readonly picture: Pixels;
  readonly corners: Corners;
  /** The squares before any correction. */
  readonly asRead: Squares;
  /** Why they are in doubt, if they are. */
  readonly doubt: string | undefined;
}

export const photo = signal<Photo | undefined>(undefined);
export const found = signal<Found | undefined>(undefined);
export const squares = signal<Squares>([]);
export const selected = signal<number | undefined>(undefined);
/** Set while the player places them. */
export const corners = signal<Corners | undefined>(undefined);
/** Why the last picture, or the last corners, gave no reading. */
export const fault = signal<string | undefined>(undefined);

export const worker = new Background<Api>("sudoku-scan-worker");
export const work = new Work({
  revision: () => 0,
  stopWorkers: () => worker.stop(),
  onFailure: ({ message }) => {
    fault.value = capitalised(message);
  },
});

async function openPhoto(file: Blob): Promise<Photo> {
  if (file.size > MOST_BYTES) throw new Error(`this file is over the limit of ${MOST_BYTES / 1e6} MB.`);
  const [buffer, isSvg] = [await file.arrayBuffer().catch(() => undefined), file.type === "image/svg+xml"];
  const image = buffer && (await loadImage(new Uint8Array(buffer), isSvg));
  if (!image?.width || !image.height)
    throw new Error("this is no picture that the browser can open. Try a JPEG or a PNG.");
  const area = image.width * image.height;
  const scale = Math.sqrt((isSvg ? SVG_PIXELS : Math.min(area, MOST_PIXELS)) / area);
  return { image, width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
}

function pixelsOf({ image, width, height }: Photo): Pixels {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory left for this picture.");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Safari frees a canvas late, unless it is emptied.
  canvas.width = 0;
  return transfer({ width, height, data }, [data.buffer]);
}

function centred({ width, height }: Photo): Corners {
  const reach = 0.35 * Math.min(width, height);
  const at = (across: number, down: number): Point => ({ x: width / 2 + across * reach, y: height / 2 + down * reach });
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

/** The last reading stays until another takes its place. */
function read(opening: () => Photo | Promise<Photo>, within?: Corners): Promise<void> {
  fault.value = undefined;
  return work.run(
    "Reading",
    async () => {
      const opened = await opening();
      const pixels = pixelsOf(opened);
      return { opened, scan: await worker.call((api) => api.scan(pixels, within)) };
    },
    ({ opened, scan }) => {
      if (opened !== photo.value) found.value = undefined;
      photo.value = opened;
      if (scan.status === "refused") {
        fault.value = capitalised(scan.reason);
        corners.value = within ?? centred(opened);
        return;
      }
      squares.value = squaresOf(scan);
      const doubt = scan.status === "unsure" ? scan.reason : undefined;
      found.value = { picture: scan.picture, corners: scan.corners, asRead: squares.value, doubt };
      selected.value = nextUnsure(squares.value);
      corners.value = undefined;
    },
  );
}

export const readFile = (file: Blob): Promise<void> => read(() => openPhoto(file));
export const readWithin = (shown: Photo, within: Corners): Promise<void> => read(() => shown, within);

/** Goes to the corners, or with none back to the reading. */
export function showCorners(shown: Corners | undefined): void {
  work.cancel();
  batch(() => {
    corners.value = shown;
    fault.value = undefined;
  });
}

export function forgetPhoto(): void {
  batch(() => {
    showCorners(undefined);
    photo.value = found.value = undefined;
  });
}
