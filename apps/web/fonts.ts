// The book's fonts in the package that they come from, for the build, tests and benchmarks.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type FontBytes, loadFonts } from "./book/font-files.js";

export const FONT_PACKAGE = fileURLToPath(new URL("node_modules/@expo-google-fonts/inter", import.meta.url));

/** The package keeps each font in a folder named after its weight. */
export const sourceOf = (path: string): string => FONT_PACKAGE + path.replace(/^fonts\/(Inter_(\w+)\.ttf)$/, "/$2/$1");

export const installedFonts = (): Promise<FontBytes> => loadFonts((path) => readFile(sourceOf(path)));
