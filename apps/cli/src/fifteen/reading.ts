// How the verbs that take boards read them.
import type { ParseOptions } from "@puzzlestack/fifteen";

const TILES = /^(?!.*\.[a-z]{2,}$).*\d.*[\s,;/|-].*\d|^[\da-fx_.]{4,}$/;
const LINK = /^https?:|[#?].*[\d=]/;
export const LOOKS_LIKE_BOARD = new RegExp(`${TILES.source}|${LINK.source}`, "is");

export const parseOptions = (args: { "columns-first"?: boolean }, note: (said: string) => unknown): ParseOptions => ({
  columnsFirst: args["columns-first"],
  onNote: (said) => note(said.includes("rows by columns") ? `${said} For width by height, add --columns-first.` : said),
});
