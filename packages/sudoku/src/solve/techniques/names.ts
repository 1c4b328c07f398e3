/** Each technique's lowest and highest rating, in the order that they are tried. */
export const RATINGS = {
  "last square": [1, 1],
  "hidden single": [1.2, 1.5],
  "direct pointing": [1.7, 1.7],
  "direct claiming": [1.9, 1.9],
  "direct hidden pair": [2, 2],
  "naked single": [2.3, 2.3],
  "direct hidden triple": [2.5, 2.5],
  pointing: [2.6, 2.6],
  claiming: [2.8, 2.8],
  "naked pair": [3, 3],
  "X-Wing": [3.2, 3.2],
  "hidden pair": [3.4, 3.4],
  "naked triple": [3.6, 3.6],
  swordfish: [3.8, 3.8],
  "hidden triple": [4, 4],
  skyscraper: [4, 4.3],
  "two-string kite": [4.1, 4.3],
  "turbot fish": [4.1, 4.3],
  "XY-Wing": [4.2, 4.2],
  "XYZ-Wing": [4.4, 4.4],
  "unique rectangle": [4.5, 4.8],
  "unique loop": [4.6, 5.3],
  "naked quad": [5, 5],
  jellyfish: [5.2, 5.2],
  "hidden quad": [5.4, 5.4],
  "X-chain": [5.4, 7.1],
  "WXYZ-Wing": [5.5, 5.6],
  BUG: [5.6, 6.1],
  "VWXYZ-Wing": [6.2, 6.4],
  "aligned pair exclusion": [6.2, 6.2],
  "UVWXYZ-Wing": [6.6, 6.6],
  "XY-cycle": [6.5, 7],
  "alternating cycle": [7, 7.6],
  "XY-chain": [7, 7.6],
  "alternating chain": [7, 7.7],
  "TUVWXYZ-Wing": [7.5, 7.5],
  Nishio: [7.5, 8.5],
  "multiple forcing chains": [8, 9],
  "dynamic forcing chains": [8.5, 9.8],
} as const;

/** The name of a technique. */
export type Technique = keyof typeof RATINGS;

/** Every technique, in the order that they are tried. */
export const TECHNIQUES: readonly Technique[] = /* @__PURE__ */ Object.keys(RATINGS) as Technique[];

/** A technique's lowest rating, which its harder forms add to. */
export const baseRating = (technique: Technique): number => RATINGS[technique][0];
