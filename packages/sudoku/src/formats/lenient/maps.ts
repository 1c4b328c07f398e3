// Maps of regions, cages or marks. Their rows look like titles or squares, so they are known by their patches.
import { isCleanLine } from "../clean-line.js";
import { BLANK_SYMBOLS } from "../entry.js";

const MARKS = "a map of marked squares";

/** One or two kinds of mark, more often than a digit can be. */
function isMask(symbols: ArrayLike<string>, size: number): boolean {
  const marks = new Set<string>();
  let count = 0;
  for (let at = 0; at < symbols.length && marks.size < 3; at++) {
    if (BLANK_SYMBOLS.includes(symbols[at])) continue;
    marks.add(symbols[at]);
    count++;
  }
  return size > 8 && marks.size < 3 && count > size * marks.size && (count < symbols.length || marks.size > 1);
}

/** What kind of map these symbols are, if no symbol is more than a row's worth, and like ones lie together. */
function nameOfMap(symbols: ArrayLike<string>): string | undefined {
  const size = Math.sqrt(symbols.length);
  if (!Number.isInteger(size) || size < 4 || size > 16) return undefined;
  if (isMask(symbols, size)) return MARKS;
  const counts = new Map<string, number>();
  let [across, down] = [0, 0];
  for (let at = 0; at < symbols.length; at++) {
    const symbol = symbols[at];
    const count = (counts.get(symbol) ?? 0) + 1;
    // A number beyond any cage's sum is pencil marks.
    if (count > size || /[^a-z\d]/i.test(symbol) || Number(symbol) > (size * (size + 1)) / 2) return undefined;
    counts.set(symbol, count);
    across += Number(symbol === symbols[at + 1]);
    down += Number(symbol === symbols[at + size]);
  }
  // Lines of words that repeat are alike only downwards.
  const joins = across < size ? 0 : across + down;
  if (counts.size === size) return joins >= size * (size - 1) ? "a jigsaw's map of regions" : undefined;
  return joins >= Math.max(8, symbols.length / 3) ? "a killer's map of cages" : undefined;
}

/** The map that a line holds whole, run together or as a list. */
export function mapIn(line: string): string | undefined {
  if (!/[\w.]{16}|\b\w[\s,"'[\]]+\w\b/.test(line)) return undefined;
  // The walls in one of Solo's IDs are runs of a few letters and underscores.
  const runs = (line.match(/[\w.]{16,}/g) ?? []).filter((run) => !/_[a-w]|[a-w]_/.test(run));
  const lists = line.match(/\b\w\b([\s,"'[\]]{1,6}\w\b){15,255}/g) ?? [];
  const name = [...runs, ...lists.map((list) => list.replace(/\W/g, ""))].map(nameOfMap).find(Boolean);
  if (name) return name;
  // A second 81 symbols beside a puzzle are its solution or another state of it, or else they mark its squares.
  const grids = runs.filter((run) => run.length === 81).map((run) => run.replace(/[x_]/gi, "."));
  const hasMarks =
    grids.length > 1 && isCleanLine(grids[0]) && grids.some((grid) => /[^1-9]/.test(grid) && !isCleanLine(grid));
  return hasMarks ? MARKS : undefined;
}

/** Finds a map that is drawn row by row, alone or beside the grid. */
export class MapFinder {
  #rows: { readonly symbols: readonly string[]; readonly line: number }[] = [];

  /** The map that this line completes, and its first line. */
  take(text: string, line: number): { name: string; line: number } | undefined {
    if (text.length > 200 || !/[\w.]/.test(text)) return undefined;
    const words = text.match(/[\w.*?·-]+/g) ?? [];
    const symbols = words.length >= 6 && words.every(({ length }) => length <= 2) ? words : [...words.join("")];
    const { length } = symbols;
    const above = this.#rows[0]?.symbols.length === length ? this.#rows.slice(-15) : [];
    this.#rows = [...above, { symbols, line }];
    for (const size of [length, length / 2].filter((side) => Number.isInteger(side) && side <= this.#rows.length)) {
      const rows = this.#rows.slice(-size);
      const nameAt = (start: number): string | undefined =>
        nameOfMap(([] as string[]).concat(...rows.map((row) => row.symbols.slice(start, start + size))));
      const name = nameAt(0) ?? nameAt(size);
      if (name) return { name, line: rows[0].line };
    }
    return undefined;
  }
}
