// The book's fonts in the package that they come from, for the apps' builds, tests and benchmarks.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { FONT_PACKAGE, type Fonts, loadFonts } from "../apps/web/book/index.js";

export const FONT_FOLDER = fileURLToPath(new URL(`../apps/web/node_modules/${FONT_PACKAGE}`, import.meta.url));

export const installedFonts = (): Promise<Fonts> => loadFonts(({ source }) => readFile(`${FONT_FOLDER}/${source}`));
