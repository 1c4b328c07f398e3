import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import type { Opened } from "../shared/workers/fault.js";
import { readForPage } from "./reading.js";
import { shortestPath } from "./shortest-path.js";

const api = {
  maskOfPicture: maze.maskOfPicture,
  picture(
    puzzle: maze.AnyMaze,
    type: "svg" | "png",
    { withPath, ...options }: { withPath: boolean; gaps: boolean; distances: boolean },
  ): { picture: string | Uint8Array; isSolved: boolean } {
    const path = withPath ? shortestPath(puzzle) : undefined;
    return {
      picture: (type === "svg" ? maze.toSvg : maze.toPng)(puzzle, { ...options, path }),
      isSolved: path !== undefined,
    };
  },
  /** `way` is an SVG of the picture with the way on it, for a maze that is read by pixels. */
  open(bytes: Uint8Array): Opened<maze.AnyMaze> & { way?: string } {
    let byPixels: maze.SolvedPicture | undefined;
    const opened = readForPage((options) => {
      if (!maze.isPicture(bytes)) return maze.parseBinary(bytes, options);
      const read = maze.parsePicture(bytes, options);
      byPixels = read.byPixels;
      return read.maze;
    });
    return byPixels ? { ...opened, way: byPixels.toSvg() } : opened;
  },
  wayAsPng: (bytes: Uint8Array) => maze.parsePicture(bytes).byPixels?.toPng(),
};

export type PictureApi = typeof api;
expose(api);
