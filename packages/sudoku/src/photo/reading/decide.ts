// Settles on the givens and the player's digits, and names the squares that are in doubt.
import { gridOf } from "../../model/grid.js";
import { type Authors, authorsByStyle, HIDDEN } from "./authors.js";
import { isScreenshot } from "./ink.js";
import { type Chances, likeliest, likeliestPuzzles, type Puzzle } from "./search.js";
import { chanceOf, logOdds, type Seen } from "./squares.js";

/** A digit or 0 for each square. */
export interface Decision {
  readonly givens: readonly number[];
  readonly digits: readonly number[];
  readonly unsure: readonly number[];
  /** Whether the givens have one solution. */
  readonly isSound: boolean;
}

/** The log of the odds beyond which there is no doubt. */
const SURE = 3.5;
/** The solver may overrule the model unasked in so many squares, at so much cost in all. */
const [MOST_CORRECTIONS, MOST_SURE_COST] = [3, 4];

/** Where the givens' mirror image lies, for the symmetries that setters use. */
const TWINS: readonly ((row: number, column: number) => number)[] = [
  (row, column) => 80 - 9 * row - column,
  (row, column) => 9 * row + 8 - column,
  (row, column) => 72 - 9 * row + column,
  (row, column) => 9 * column + row,
  (row, column) => 80 - 9 * column - row,
];
const SQUARES = Array.from({ length: 81 }, (_, square) => square);

/** For each square, the log of the odds that the pattern of givens adds to its being one. */
function symmetryOdds(givens: readonly number[]): number[] {
  for (const twinOf of TWINS) {
    const twins = SQUARES.map((square) => twinOf(Math.floor(square / 9), square % 9));
    const lone = SQUARES.filter((square) => givens[square] && !givens[twins[square]]);
    if (lone.length <= 2) return twins.map((twin, square) => (twin === square ? 0 : givens[twin] ? 3 : -3));
  }
  return SQUARES.map(() => 0);
}

const givenChances = (squares: readonly Seen[], authors: Authors): Chances =>
  squares.map(({ chances }, square) => {
    const players = chanceOf(authors[square]);
    return chances.map((chance, digit) => (digit ? chance * (1 - players) : chance + (1 - chance) * players));
  });

/** The squares whose given, or lack of one, is not beyond doubt. */
function doubtedGivens(chances: Chances, [best, ...rivals]: readonly Puzzle[]): number[] {
  const { givens, solution } = best;
  const corrected = SQUARES.filter((square) => givens[square] !== likeliest(chances[square]));
  const isForced = corrected.length > MOST_CORRECTIONS || best.cost > MOST_SURE_COST;
  const symmetry = symmetryOdds(givens);
  const others = rivals.filter((rival) => rival.solution.some((digit, square) => digit !== solution[square]));
  return SQUARES.filter((square) => {
    if (isForced && corrected.includes(square)) return true;
    if (others.some((rival) => rival.givens[square] !== givens[square])) return true;
    // With or without this given the solution may be the same, so only the picture can tell.
    // The model shares a given's chance among nine digits, of which the solution leaves one.
    const row = chances[square];
    const odds = Math.log((3 * row[solution[square]]) / row[0]) + symmetry[square];
    if (givens[square]) return odds < SURE;
    // A clear digit that the solver dropped is a misprint, a misreading or a player's mistake.
    return odds > -SURE || corrected.includes(square);
  });
}

/** A player's digit is kept as it is written, right or wrong, and the solution only confirms it. */
function playersDigit(
  { chances }: Seen,
  author: number,
  isScreen: boolean,
  answer = 0,
): { digit: number; isSure: boolean } {
  // On a screen, a digit that is no given is a player's, whatever it looks like.
  const players = isScreen ? 1 : chanceOf(author);
  // Most of what players write is right.
  const weights = chances.map((chance, digit) => (digit ? chance * players * (digit === answer ? 8 : 0.5) : chance));
  const digit = likeliest(weights);
  const odds = logOdds(weights[digit] / weights.reduce((sum, weight) => sum + weight));
  // A faint scribble on paper may be left out unasked.
  if (digit === 0) return { digit, isSure: odds > (isScreen ? SURE : 1) };
  const isClear = digit === likeliest(chances) && logOdds(chances[0]) < -SURE;
  return { digit, isSure: isClear && odds > (digit === answer ? SURE : SURE + 2) };
}

export function decide(squares: readonly Seen[]): Decision {
  // Late in a game the player's digits have one solution too, but only the setter's make a pattern.
  const isSymmetric = (authors: Authors): number =>
    Number(symmetryOdds(givenChances(squares, authors).map(likeliest)).some(Boolean));
  const styles = authorsByStyle(squares).sort((one, other) => isSymmetric(other) - isSymmetric(one));
  const byHand = squares.map(({ handwritten }) => handwritten);
  const attempt = (authors: Authors): { authors: Authors; chances: Chances; puzzles: Puzzle[] } => {
    const chances = givenChances(squares, authors);
    return { authors, chances, puzzles: likeliestPuzzles(chances) };
  };
  // Where styles part the digits, all of them together prove nothing: a variant half solved has one solution too.
  let chosen = attempt(styles[0] ?? byHand);
  const costOf = ({ puzzles }: typeof chosen): number => puzzles[0]?.cost ?? Infinity;
  for (const authors of styles.slice(1, 4)) {
    if (costOf(chosen) <= MOST_SURE_COST) break;
    const other = attempt(authors);
    if (costOf(other) < costOf(chosen)) chosen = other;
  }
  const { authors, chances, puzzles } = chosen;
  const best = puzzles.at(0);
  const givens = best?.givens ?? chances.map(likeliest);
  const { peers } = gridOf(9);
  const isSuspect = (square: number): boolean =>
    chances[square][givens[square]] < 0.95 ||
    (givens[square] > 0 && peers[square].some((peer) => givens[peer] === givens[square]));
  // A right digit under a highlight plays the same whoever wrote it.
  const matters = (square: number): boolean =>
    Math.abs(authors[square]) !== HIDDEN || squares[square].chances[best?.solution[square] ?? 0] < 0.99;
  const unsure = new Set(best ? doubtedGivens(chances, puzzles).filter(matters) : SQUARES.filter(isSuspect));
  const isScreen = isScreenshot(squares.map(({ ink }) => ink));
  const digits = squares.map((seen, square) => {
    if (givens[square]) return givens[square];
    const { digit, isSure } = playersDigit(seen, authors[square], isScreen, best?.solution[square]);
    if (!isSure) unsure.add(square);
    return digit;
  });
  return { givens, digits, unsure: SQUARES.filter((square) => unsure.has(square)), isSound: best !== undefined };
}
