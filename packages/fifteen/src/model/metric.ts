/** What counts as a move: the slide of one tile ("single"), or of any number of tiles in a line ("multi"). */
export type Metric = "single" | "multi";

export const METRICS: readonly Metric[] = ["single", "multi"];

/** The moves in a run of letters. */
export function countMoves(letters: string, metric: Metric): number {
  if (metric === "single") return letters.length;
  let moves = 0;
  for (let at = 0; at < letters.length; at++) if (letters[at] !== letters[at - 1]) moves++;
  return moves;
}

/** The most tiles that one move slides. */
export const reachOf = (metric: Metric): number => (metric === "single" ? 1 : Number.POSITIVE_INFINITY);

/** The letters of each move. */
export const turnsOf = (letters: string, metric: Metric): string[] =>
  letters.match(metric === "single" ? /./g : /U+|D+|L+|R+/g) ?? [];
