import { type Decoder, pictureFormat, plainPicture } from "@puzzlestack/maze";
import type { CollectOptions } from "./collect.js";
import { filesOf, type Plan } from "./plan.js";

/** The plan's files, with each picture as one that the maze package decodes itself. A fault waits until its file is asked for. */
export async function withPlainPictures(
  plan: Plan,
  files: CollectOptions["files"],
  decoder: Decoder,
): Promise<CollectOptions["files"]> {
  const changed = new Map<string, () => Uint8Array>();
  for (const name of filesOf(plan)) {
    try {
      const bytes = files?.(name);
      if (!bytes || !pictureFormat(bytes)) continue;
      const plain = await plainPicture(bytes, decoder);
      if (plain !== bytes) changed.set(name, () => plain);
    } catch (error) {
      changed.set(name, () => {
        throw error;
      });
    }
  }
  return (name) => (changed.get(name) ?? files)?.(name);
}
