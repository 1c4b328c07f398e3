// Whether `--output` asks for a picture, and whether the maze fits in one.
import { checkPictureSize, type MazeSize } from "@puzzlestack/maze";
import { extensionOf } from "../shared/destination.js";

type Picture = ".svg" | ".png";

export const pictureOf = (output: string | undefined): Picture | undefined => extensionOf(output, [".svg", ".png"]);

/** Refuses before the work what drawing would refuse after it. `isBlocks` is asked only for a PNG. */
export function checkFits(picture: Picture | undefined, size: MazeSize, isBlocks: () => boolean, gaps?: boolean): void {
  if (picture === ".svg") checkPictureSize(size, "svg", { gaps });
  if (picture === ".png") checkPictureSize(size, "png", { gaps, isMadeOfBlocks: isBlocks() });
}
