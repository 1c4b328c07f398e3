// Tells the puzzle's digits from a player's, by handwriting, colour, weight or background.
import { gridOf } from "../../model/grid.js";
import { type Colour, chromaOf, distance, greyOf, median, medianColour, minus } from "./colour.js";
import { type Ink, isScreenshot, SIDE } from "./ink.js";
import { FEWEST_GIVENS } from "./search.js";
import type { Seen } from "./squares.js";

/** For each square, the log of the odds that a digit there is a player's. */
export type Authors = readonly number[];

const CERTAIN = 12;
/** The odds are this weak where a highlight hides who wrote a digit, which then only the solver can tell. */
export const HIDDEN = 1;
/** Inks that differ by less are one ink. */
const INK_GAP = 24;
/** Two styles lie so many standard deviations apart. Halving one even spread gives 3.5. */
const SEPARATION = 5;
const BACKGROUND_GAP = 6;

/** Differences of hue count for more, since blur and thin strokes change only how light an ink is. */
const difference = (one: Colour, other: Colour): number =>
  Math.hypot(0.7 * (greyOf(one) - greyOf(other)), chromaOf(minus(one, other)));

/** A shadow darkens ink and paper alike, and a highlight changes the background alone. Neither makes another ink. */
function inkDifference(one: Ink, other: Ink): number {
  if (greyOf(one.colour) > greyOf(one.background)) return difference(one.colour, other.colour);
  const lit = (channel: number): number =>
    (one.colour[channel] * (other.background[channel] + 20)) / (one.background[channel] + 20);
  return Math.min(difference(one.colour, other.colour), difference([lit(0), lit(1), lit(2)], other.colour));
}

/** Groups the digits that are joined by a chain of like inks. */
function byInk(digits: readonly Seen[]): Seen[][] {
  const left = new Set(digits);
  const groups: Seen[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const { ink } of group) {
      for (const other of left) if (inkDifference(ink, other.ink) < INK_GAP && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

/** A measure that is higher in givens than in a player's digits, and the least step in it that is meant. */
type Trait = readonly [measure: (ink: Ink) => number, step: number];

const WEIGHT: Trait = [({ weight }) => Math.log(weight), 0.18];
const SCREEN_TRAITS: readonly Trait[] = [WEIGHT, [({ colour }) => -chromaOf(colour), 9]];
const strengthOf = ({ contrast, colour, background }: Ink): number =>
  contrast / Math.max(greyOf(background), greyOf(colour));
const PHOTO_TRAITS: readonly Trait[] = [
  WEIGHT,
  [(ink) => Math.log(strengthOf(ink)), 0.2],
  // Blur turns a stroke's weight into its strength.
  [(ink) => Math.log(ink.weight * strengthOf(ink)), 0.25],
  [({ colour, background, contrast }) => -chromaOf(minus(colour, background)) / contrast, 0.25],
];

/** The digits that are high in a trait, if it parts them cleanly from at least `fewest` others, by Otsu's method. */
function highIn([measure, step]: Trait, digits: readonly Seen[], fewest: number): Seen[] | undefined {
  const sorted = digits.toSorted((one, other) => measure(other.ink) - measure(one.ink));
  const values = sorted.map(({ ink }) => measure(ink));
  const meanOf = (some: readonly number[]): number => some.reduce((sum, value) => sum + value, 0) / some.length;
  const cuts = [...values.keys()].slice(1).map((at) => {
    const [high, low] = [meanOf(values.slice(0, at)), meanOf(values.slice(at))];
    const spread = Math.sqrt(meanOf(values.map((value, index) => (value - (index < at ? high : low)) ** 2)));
    return { at, gap: high - low, spread };
  });
  const cut = cuts.sort((one, other) => one.spread - other.spread).at(0);
  if (!cut || cut.at < FEWEST_GIVENS || !(cut.gap > Math.max(step, SEPARATION * cut.spread))) return undefined;
  const [high, low] = [sorted.slice(0, cut.at), sorted.slice(cut.at)];
  // All the 1s may be lighter than the rest, by their shape alone.
  const shared = low.filter(({ digit }) => high.some((other) => other.digit === digit));
  return shared.length >= Math.max(fewest, low.length / 2) ? high : undefined;
}

/** The digits in shaded squares, if the shade is one that no empty square has. */
function shadedOf(digits: readonly Seen[], empty: readonly Seen[]): Seen[] | undefined {
  const has = (colour: Colour) => (seen: Seen) => distance(seen.ink.background, colour) < BACKGROUND_GAP;
  const shaded = digits.filter(({ ink }) => !empty.some(has(ink.background)));
  const shade = medianColour(shaded.map(({ ink }) => ink.background));
  const isShown = empty.length > 0 && shaded.filter(has(shade)).length >= FEWEST_GIVENS - 5;
  return isShown && shaded.length < digits.length ? shaded : undefined;
}

/**
 * The ways in which the digits' styles part them, likeliest first. There are none if all look alike.
 * Digits of one value in a style of their own may be highlighted, which hides who wrote them.
 */
export function authorsByStyle(squares: readonly Seen[]): Authors[] {
  const digits = squares.filter(({ digit }) => digit > 0);
  const isScreen = isScreenshot(squares.map(({ ink }) => ink));
  const groups = byInk(digits);
  const colourOf = (group: readonly Seen[]): Colour => medianColour(group.map(({ ink }) => ink.colour));
  const plain = medianColour(squares.map(({ ink }) => ink.background));
  const clashesIn = (group: readonly Seen[]) => (seen: Seen) =>
    gridOf(9).peers[squares.indexOf(seen)].some(
      (peer) => squares[peer].digit === seen.digit && group.includes(squares[peer]),
    );
  const isHighlight = (group: readonly Seen[]): boolean => {
    const [{ digit, ink }] = group;
    // An app may colour both digits of a clash, though one is a given.
    if (isScreen && group.every(clashesIn(group))) return true;
    // A highlight takes in every digit of one value, though the selected one may have a style of its own.
    if (!isScreen || group.some((other) => other.digit !== digit)) return false;
    if (group.length === 1) return distance(ink.background, plain) > 60;
    return digits.filter((other) => other.digit === digit).length <= group.length + 1;
  };
  const highlighted = groups.filter(isHighlight).flat();
  // Givens are nearly always in the plainest and strongest ink.
  const prominence = (group: readonly Seen[]): number =>
    median(group.map(({ ink, handwritten }) => ink.contrast - 2 * chromaOf(ink.colour) - (handwritten > 0 ? 255 : 0)));
  const inks = groups
    .filter((group) => group.length + highlighted.length >= FEWEST_GIVENS && !isHighlight(group))
    .sort((one, other) => prominence(other) - prominence(one));
  const empty = squares.filter(({ digit }) => digit === 0);
  const shaded = isScreen ? shadedOf(inks[0] ?? [], empty) : undefined;
  const isSelected = (seen: Seen): boolean =>
    !squares.some((other) => other !== seen && distance(other.ink.background, seen.ink.background) < BACKGROUND_GAP);
  const parts = inks.flatMap((group) => [
    group === inks[0] ? shaded : undefined,
    ...(isScreen ? SCREEN_TRAITS : PHOTO_TRAITS).map((trait) => highIn(trait, group, isScreen ? 1 : 3)),
    group.length + highlighted.length < digits.length ? group : undefined,
  ]);
  return parts
    .filter((givens) => givens !== undefined)
    .map((givens) => {
      const colour = colourOf(givens);
      const others = digits.filter((seen) => !givens.includes(seen));
      // On paper, a smudge or a glare makes a few givens lighter, but gives them no hue.
      const isStyle = isScreen || others.length >= 8 || median(others.map(({ handwritten }) => handwritten)) > 3;
      return squares.map((seen) => {
        if (seen.digit === 0) return seen.handwritten;
        if (highlighted.includes(seen)) return -HIDDEN;
        // A selected square may restyle its digit, and hides any shade.
        const isAlone = others.length === 1 && others[0] === seen;
        if (isScreen && (givens === shaded || isAlone) && isSelected(seen)) return HIDDEN;
        if (givens.includes(seen)) return isScreen ? Math.min(seen.handwritten - 4, 4) : seen.handwritten - 1;
        if (isStyle) return CERTAIN;
        const hasHue = seen.ink.height < SIDE && chromaOf(minus(seen.ink.colour, colour)) > 40;
        return seen.handwritten + (hasHue ? 10 : 3);
      });
    });
}
