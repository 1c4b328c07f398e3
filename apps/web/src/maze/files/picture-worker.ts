import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import { faultOf, type Opened } from "../../shared/workers/fault.js";
import { bestWay } from "../best-way.js";
import { readForPage } from "./reading.js";

/** In a picture's pixels. The reader finds any that is left out. */
export type Ends = Pick<maze.ParseOptions, "start" | "finishes">;

export interface Seen {
  /** What the picture was decoded to. A PNG that the package reads itself has the size that it shows at. */
  readonly size?: { readonly width: number; readonly height: number };
  /** An SVG of the picture with the way on it, for a maze that is read by pixels. */
  readonly way?: string;
  /** Where the reader put the ends. */
  readonly placed?: Ends;
  /** Whether it is refused for ends that a tap could give. */
  readonly needsEnds?: boolean;
}

const inPixels = (ends?: Ends): maze.PictureOptions => (ends ? { ...ends, endsInPixels: true } : {});

const api = {
  maskOfPicture: async (bytes: Uint8Array, decoder: maze.Decoder) =>
    maze.maskOfPicture(await maze.plainPicture(bytes, decoder)),
  picture(
    puzzle: maze.Maze,
    type: "svg" | "png",
    { withPath, ...options }: { withPath: boolean; gaps: boolean; distances: boolean },
  ): { picture: string | Uint8Array; isSolved: boolean } {
    const path = withPath ? bestWay(puzzle)?.path : undefined;
    return {
      picture: (type === "svg" ? maze.toSvg : maze.toPng)(puzzle, { ...options, path }),
      isSolved: path !== undefined,
    };
  },
  openBinary: (bytes: Uint8Array) => readForPage((options) => maze.parseBinary(bytes, options)),
  async openPicture(
    bytes: Uint8Array,
    decoder: maze.Decoder,
    ends?: Ends,
  ): Promise<Seen & { opened: Opened<maze.Maze> }> {
    const picture = await maze.openPicture(bytes, decoder).catch(faultOf);
    if ("fault" in picture) return { opened: picture };
    const size = "width" in picture ? { width: picture.width, height: picture.height } : undefined;
    let seen: Seen = {};
    const opened = readForPage((options) => {
      try {
        const read = maze.parsePicture(picture, { ...options, ...inPixels(ends) });
        seen = { placed: read.ends, way: read.byPixels?.toSvg() };
        return read.maze;
      } catch (error) {
        seen = { needsEnds: (error as maze.MazeError).code === "unclear-ends" };
        throw error;
      }
    });
    return { opened, size, ...seen };
  },
  wayAsPng: async (bytes: Uint8Array, decoder: maze.Decoder, ends?: Ends) =>
    maze.parsePicture(await maze.openPicture(bytes, decoder), inPixels(ends)).byPixels?.toPng(),
};

export type PictureApi = typeof api;
expose(api);
