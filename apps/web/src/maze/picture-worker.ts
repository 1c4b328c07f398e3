import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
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
  open: (bytes: Uint8Array) => readForPage((options) => maze.parseBinary(bytes, options)),
};

export type PictureApi = typeof api;
expose(api);
