// The book's fonts in the package that they come from, for the apps' builds, tests and benchmarks.
import { cp, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { FONT_FILES, FONT_PACKAGE, type Fonts, loadFonts } from "../apps/web/book/index.js";

export const FONT_FOLDER = fileURLToPath(new URL(`../apps/web/node_modules/${FONT_PACKAGE}`, import.meta.url));

export async function copyFonts(folder: string): Promise<void> {
  for (const { source, path } of Object.values(FONT_FILES)) await cp(`${FONT_FOLDER}/${source}`, `${folder}/${path}`);
}

export const installedFonts = (): Promise<Fonts> => loadFonts(({ source }) => readFile(`${FONT_FOLDER}/${source}`));
