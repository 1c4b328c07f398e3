// The techniques and ratings that puzzles of a size can have, so that no search is begun for the others.
import type { Size } from "../model/grid.js";
import { RATINGS, TECHNIQUES, type Technique } from "../solve/techniques/names.js";

/** A hidden single is 1.2 in a region and 1.5 in a line, and nothing between. */
const [IN_REGION, IN_LINE] = RATINGS["hidden single"];

/** Below 12x12, direct pointing finds whatever direct claiming does, and is easier. */
const NOT_IN_NINE: readonly Technique[] = ["direct claiming"];
/** Among six, each large subset or fish leaves an easier one in the other places; and no wing has seven digits. */
const NOT_IN_SIX: readonly Technique[] = [
  ...NOT_IN_NINE,
  "hidden triple",
  "naked quad",
  "hidden quad",
  "jellyfish",
  "TUVWXYZ-Wing",
];

export function techniquesAt(size: Size): readonly Technique[] {
  // Trying every 4x4 shows that none needs more than hidden singles in regions.
  if (size === 4) return ["last square", "hidden single"];
  const absent = size === 6 ? NOT_IN_SIX : size === 9 ? NOT_IN_NINE : [];
  return TECHNIQUES.filter((technique) => !absent.includes(technique));
}

function ratingsOf(technique: Technique, size: Size): number[] {
  if (technique === "hidden single") return size === 4 ? [IN_REGION] : [IN_REGION, IN_LINE];
  const [lowest, highest] = RATINGS[technique].map((rating) => Math.round(10 * rating));
  return Array.from({ length: highest - lowest + 1 }, (_, tenths) => (lowest + tenths) / 10);
}

export const ratingsAt = (size: Size): number[] =>
  techniquesAt(size).flatMap((technique) => ratingsOf(technique, size));
