// What each square holds, by the model and by comparison with the picture's other digits.
import type { SquareReading } from "../digits/squares.js";
import { median } from "./colour.js";
import { type Ink, isScreenshot, resemblance, SIDE } from "./ink.js";
import { likeliest } from "./search.js";

export interface Seen {
  /** The probability of no large digit, and of 1 to 9. */
  readonly chances: readonly number[];
  /** The likeliest of those. */
  readonly digit: number;
  /** The log of the odds that a digit here is handwritten. */
  readonly handwritten: number;
  readonly ink: Ink;
}

/** The model is never trusted beyond this. */
const LEAST_CHANCE = 1e-6;
/** Shares of the printed digits' height: a pencil mark is under the first, and a large digit over the second. */
const [MARK_HEIGHT, DIGIT_HEIGHT] = [0.62, 0.78];

export const logOdds = (chance: number): number => Math.log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE));
export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));
const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function normalised(weights: readonly number[]): number[] {
  const sum = weights.reduce((total, weight) => total + weight);
  return weights.map((weight) => Math.max(weight / sum, LEAST_CHANCE));
}

const withNone = (chances: readonly number[], none: number): number[] => [
  none,
  ...normalised(chances.slice(1)).map((chance) => chance * (1 - none)),
];

/** Corrects the model's reading of each square by the height, strength and shapes of the clearest print. */
export function compareSquares(readings: readonly SquareReading[], inks: readonly Ink[]): Seen[] {
  const squares = readings.map(({ digits, handwritten }, square): Seen => {
    const chances = normalised(digits);
    return { chances, digit: likeliest(chances), handwritten: logOdds(handwritten), ink: inks[square] };
  });
  const clear = squares.filter(({ digit, chances }) => digit > 0 && chances[digit] > 0.8);
  // Pencil marks may outnumber the digits, and handwriting the print.
  const tallest = clear.map(({ ink }) => ink.height).sort((one, other) => other - one);
  const large = clear.filter(({ ink }) => ink.height >= MARK_HEIGHT * (tallest[12] ?? 0));
  const print = large.toSorted((one, other) => one.handwritten - other.handwritten).slice(0, 21);
  if (print.length === 0) return squares;
  const [height, contrast] = [median(print.map(({ ink }) => ink.height)), median(print.map(({ ink }) => ink.contrast))];
  const twins = print.flatMap((one) => {
    const same = print.filter((other) => other !== one && other.digit === one.digit);
    return same.length ? Math.max(...same.map(({ ink }) => resemblance(one.ink, ink))) : [];
  });
  /** How much two prints of one digit differ in this picture. */
  const usualGap = Math.max(1 - median(twins), 0.02);
  // A blurred or odd typeface looks handwritten throughout.
  const bias = Math.max(median(print.map(({ handwritten }) => handwritten)) + 5, 0);

  // Where some digits are plainly handwritten, a doubtful one more likely is too.
  const prior = large.filter(({ handwritten }) => handwritten - bias > 2).length >= 3 ? 1.5 : 0;
  const isScreen = isScreenshot(inks);
  return squares.map((seen) => {
    const { ink } = seen;
    const gaps = seen.chances.map((_, digit) =>
      Math.min(
        ...large
          .filter((other) => other !== seen && other.digit === digit && other.handwritten - bias < 0)
          .map((other) => 1 - resemblance(ink, other.ink)),
      ),
    );
    const [size, strength, gap] = [ink.height / height, ink.contrast / contrast, Math.min(...gaps)];
    const hasTwin = gap < Math.min(2 * usualGap, 0.15) && Math.abs(size - 1) < 0.15;
    let chances = seen.chances;
    if (hasTwin) {
      const against = gaps.map((other) => (other === Infinity ? 1 : clamp((other - gap) / usualGap - 1, 0, 3)));
      chances = withNone(
        chances.map((chance, digit) => chance * Math.exp(-against[digit])),
        chances[0],
      );
    }
    let none = logOdds(chances[0]);
    // A mark that is nearly as tall as a digit gives itself away by the other marks in its square.
    const isAmongMarks = isScreen && ink.stroke.height < 0.88 * height && ink.company > 0.3;
    // Old-style figures are short too, but are in the same ink as the rest of the print.
    const isPrint = !isScreen && seen.handwritten < -3 && strength > 0.85;
    // In a blurred photo, only a part of a digit may stand out to be measured.
    const mayBePart = !isScreen && seen.handwritten < 0 && none < -3;
    if ((size < MARK_HEIGHT && !mayBePart) || isAmongMarks) none = Math.max(none, 0) + 7;
    else if (size < (isPrint ? MARK_HEIGHT : DIGIT_HEIGHT)) none = Math.max(none, 0.5);
    // Creases, and print on the other side of the page, are faint.
    if (!isScreen) none += clamp((0.35 - strength) * 25, 0, 4);
    const isLikeDigit =
      Math.abs(ink.stroke.height / height - 1) < 0.2 && ink.stroke.width < height && strength > (isScreen ? 0.2 : 0.55);
    if ((isLikeDigit || hasTwin) && !isAmongMarks) none = Math.min(none - (hasTwin ? 4 : 0), 2);
    chances = withNone(chances, chanceOf(none));
    const misfit = Math.min(Math.abs(size - 1), Math.abs(ink.stroke.height / height - 1));
    // Ink that fills the square is as likely a shadow as a large hand.
    const isWeak = strength < 0.85 && ink.height < SIDE;
    const unlikePrint = clamp((misfit - 0.12) * 35, 0, isWeak ? 6 : 2) - (hasTwin ? 3 : 0);
    return { chances, digit: likeliest(chances), handwritten: seen.handwritten - bias + prior + unlikePrint, ink };
  });
}
