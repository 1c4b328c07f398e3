// What the book's page and the print dialogs both need, none of which brings the book's own code along.
import type { PAPERS } from "../../../book/index.js";
import type { BookApi } from "../../book/worker.js";
import { Background } from "./background.js";

export const bookWorker = (): Background<BookApi> => new Background("book-worker");
/** It makes the print dialogs' sheets. */
export const printer = bookWorker();

export const PAPER_NAMES: Readonly<Record<keyof typeof PAPERS, string>> = {
  a4: "A4",
  letter: "US Letter",
  a5: "A5",
  "6x9": "6×9 in",
  "8.5x11": "8.5×11 in",
};

/** Short enough to copy from paper. */
export const newSeed = (): number => 100_000 + Math.floor(Math.random() * 900_000);

export function fileNameOf(title: unknown, extension: string): string {
  const words = typeof title === "string" ? title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) : null;
  return `${words?.join("-").slice(0, 60) ?? "puzzles"}.${extension}`;
}
