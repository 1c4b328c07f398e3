import { type Format, partOf } from "./format.js";

const GAME = /<game\b[^<>]*?\bdata\s*=\s*["']([^"']*)/gi;

/** OpenSudoku's files. A game's `data` may be in any one-line format. */
export const xml: Format = (line, readPart) => {
  if (!/^\s*</.test(line.text)) return undefined;
  const found = [...line.text.matchAll(GAME)].flatMap(({ 0: tag, 1: data, index }) =>
    readPart(partOf(line, data, index + tag.length - data.length)),
  );
  return { found };
};
