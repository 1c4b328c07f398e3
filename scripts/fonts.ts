// The book's fonts in the packages that they come from, for the apps' builds, tests and benchmarks.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type FontFile, type FontLoader, fontFiles, fontLoader } from "../apps/web/book/index.js";

const folderOf = (file: FontFile): string =>
  fileURLToPath(new URL(`../apps/web/node_modules/${file.package}`, import.meta.url));

export const FONT_FOLDERS = [...new Set(fontFiles().map(folderOf))];

export const installedPath = (file: FontFile): string => `${folderOf(file)}/${file.source}`;

/** A new loader, which has read nothing yet. */
export const installedFonts = (): FontLoader => fontLoader((file) => readFile(installedPath(file)));
