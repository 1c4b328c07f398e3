// Where fifteen's tables and the compiled code are kept.
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import envPaths from "env-paths";

export const cacheFolder = (): string => process.env.PUZZLESTACK_CACHE || envPaths("puzzlestack", { suffix: "" }).cache;

/** Node's recursive `mkdir` tries for ever where a folder exists but answers "no such file" for a new entry. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}
