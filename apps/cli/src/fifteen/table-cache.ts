// Pattern tables, kept in the user's cache folder.
import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buildTables, checkTables, type GoalInput, type Size, tablesName } from "@puzzlestack/fifteen";
import { cacheFolder, makeFolder } from "../shared/cache-folder.js";
import { createProgress } from "../shared/progress.js";
import { explainSystemError, note } from "../shared/report.js";
import { saveFile } from "../shared/save-file.js";

/** No tables are this long, so a longer file is not worth reading. */
const MOST_BYTES = 1e9;
const sharedBytes = (length: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(length));

async function readShared(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const bytes = sharedBytes(size > MOST_BYTES ? 0 : size);
    await file.read(bytes, 0, bytes.length, 0);
    return bytes;
  } finally {
    await file.close();
  }
}

export type Tier = "small" | "standard" | "large";

function pathOf(size: Size, tier: Tier, goal?: GoalInput): string {
  const folder = cacheFolder();
  return join(folder, `fifteen-${tablesName(size, goal)}${tier === "small" ? "" : `-${tier}`}.tables`);
}

export const hasTables = (size: Size, tier: Tier, goal?: GoalInput): boolean => existsSync(pathOf(size, tier, goal));

/** The tables for a size, in memory that threads can share. They are built if they are missing or damaged. */
export async function loadTables(size: Size, tier: Tier, goal?: GoalInput): Promise<Uint8Array> {
  const path = pathOf(size, tier, goal);
  const folder = dirname(path);
  const stored = await readShared(path).catch(() => undefined);
  if (stored && checkTables(stored, size, goal)) return stored;
  if (stored) note(`${path} is damaged or from another version, so it is built again.`);
  const progress = createProgress("Building tables, once");
  const built = buildTables(size, {
    small: tier === "small",
    large: tier === "large",
    goal,
    onProgress: (made) => made.stage === "tables" && progress(made),
  });
  try {
    makeFolder(folder);
    await saveFile(path, [built]);
  } catch (error) {
    note(
      `The tables cannot be kept in ${folder} (${explainSystemError(error)}). PUZZLESTACK_CACHE names another folder.`,
    );
  }
  const bytes = sharedBytes(built.length);
  bytes.set(built);
  return bytes;
}
