// Looks in the straight picture for what a classic sudoku never has.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";
import { type Colour, colourAt, distance, greyOf, median, medianColour, quantile } from "./colour.js";
import { type Edge, edgesOf, weightOf } from "./edges.js";
import type { Seen } from "./squares.js";

interface View {
  readonly picture: Pixels;
  readonly squares: readonly Seen[];
  readonly edges: readonly Edge[];
  readonly inner: readonly Edge[];
  readonly noise: number;
  /** The least difference of colour that is a mark, and not the grain of the paper. */
  readonly faintest: number;
}

const range = (from: number, to: number, step = 1): number[] =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
const count = <Item>(items: readonly Item[], test: (item: Item) => boolean): number => items.filter(test).length;
const HALF = SQUARE / 2;
const [rowOf, columnOf] = [(square: number): number => Math.floor(square / 9), (square: number): number => square % 9];

/** A classic grid's lines each keep one weight from end to end. A jigsaw's do not. */
function weightChanges(view: View): number {
  // Discs around digits come close to the middle of an edge, and pencil marks to its ends.
  const ends = [6, 7, 8, 9].flatMap((along) => [along, SQUARE - 1 - along]);
  const atEnds = weightChangesAt(view, ends);
  return atEnds && Math.min(atEnds, weightChangesAt(view, range(8, SQUARE - 8, 4)));
}

function weightChangesAt({ inner }: View, places: readonly number[]): number {
  const weights = inner.map((edge) => weightOf(edge, places));
  const step = Math.max(0.4 * quantile(weights, 0.88), 40);
  const changes = inner.filter(({ part }, index) => {
    if (part === 0) return false;
    const pair = [weights[index - 1], weights[index]];
    return Math.max(...pair) > Math.max(1.8 * Math.min(...pair), Math.min(...pair) + step);
  });
  // Worn thin lines, or rings around digits, leave the boxes' lines whole.
  const onBoxes = count(changes, ({ line }) => line % 3 === 0);
  return Math.min(changes.length - onBoxes, 3 * onBoxes);
}

/** The edges that a line, a dot or a letter lies across. Digits and pencil marks keep to their squares. */
function crossedEdges({ inner, faintest }: View): number {
  return count(inner, (edge) => {
    const differs = (along: number, across: number): boolean => {
      const [colour, one, other] = [along, 7, SQUARE - 8].map((place) => edge.at(place, across));
      return Math.min(distance(colour, one), distance(colour, other)) > faintest + distance(one, other);
    };
    const isMarked = (across: number): boolean => range(HALF - 7, HALF + 6).some((along) => differs(along, across));
    return [-4, -3, -2, 1, 2, 3].every(isMarked);
  });
}

/** The crossings that a slanting line passes through. */
function crossedCorners({ picture, faintest }: View): number {
  return count(range(0, 63), (index) => {
    const [x, y] = [index % 8, index >> 3].map((line) => MARGIN + (line + 1) * SQUARE);
    const isOnLine = (right: number, down: number, far: number): boolean => {
      const at = (across: number, along: number): Colour =>
        colourAt(picture, Math.floor(x + right * (across + 0.5)), Math.floor(y + down * (along + 0.5)));
      const [one, other] = [at(far + 13, Math.max(far - 4, 4)), at(Math.max(far - 4, 4), far + 13)];
      const strength = (colour: Colour): number => Math.min(distance(colour, one), distance(colour, other));
      return [-1, 0, 1].some((aside) => strength(at(far + aside, far)) > faintest);
    };
    return [1, -1].some((down) => [4, 5, 7, 9, 11].every((far) => isOnLine(1, down, far) && isOnLine(-1, -down, far)));
  });
}

/** The sides of squares that have a thin line just inside them, dashed or whole, as a cage has. */
function cagedSides({ inner, faintest }: View): number {
  const places = range(10, SQUARE - 10);
  const isCaged = ({ at }: Edge, sign: number): boolean => {
    const row = (depth: number): number[] => places.map((along) => greyOf(at(along, sign > 0 ? depth : -1 - depth)));
    const rows = range(0, 10).map(row);
    return range(2, 7).some((depth) => {
      const isInk = rows[depth].map((grey, index) => {
        const [outside, inside] = [grey - rows[Math.max(depth - 2, 1)][index], grey - rows[depth + 2][index]];
        return outside * inside > 0 && Math.min(Math.abs(outside), Math.abs(inside)) > 1.5 * faintest;
      });
      if (count(isInk, Boolean) <= 0.4 * places.length) return false;
      const longestGap = Math.max(
        ...isInk
          .map(Number)
          .join("")
          .split("1")
          .map((gap) => gap.length),
      );
      // The tops of a row of pencil marks look like dashes, but have more ink below them.
      const below = rows[depth + 3];
      const strength = Math.max(...rows[depth].map((grey) => Math.abs(grey - median(below))));
      const isClearBelow = Math.max(...below) - Math.min(...below) < 0.4 * strength;
      return longestGap <= 6 && isClearBelow;
    });
  };
  return count(inner, (edge) => isCaged(edge, 1) && isCaged(edge, -1));
}

/** Changes of shade between squares, apart from those of boxes, of digits and of one highlighted row and column. */
function shadedEdges({ inner, squares, noise }: View): number {
  const isBlank = (square: number): boolean => squares[square].digit === 0;
  const steps = inner.filter((edge) => {
    if (edge.line % 3 === 0 || !isBlank(edge.before) || !isBlank(edge.after)) return false;
    const [one, other] = [squares[edge.before].ink, squares[edge.after].ink];
    // An app may highlight the squares that have one digit among their pencil marks.
    if (Math.max(one.cover, other.cover) > 0.005) return false;
    // Light changes by degrees, and a shade all at the edge.
    const [near, far] = [10, 22].map((depth) => {
      const beside = (across: number): Colour =>
        medianColour(range(HALF - 6, HALF + 6).map((along) => edge.at(along, across)));
      return distance(beside(-depth), beside(depth));
    });
    return near > 0.7 * far && Math.min(near, distance(one.background, other.background)) > 6 + noise;
  });
  const unexplained = (selected: number): number =>
    count(steps, ({ before, after, isUpright }) => {
      const lineOf = isUpright ? columnOf : rowOf;
      const isLit = (square: number): boolean => square === selected || lineOf(square) === lineOf(selected);
      return !isLit(before) && !isLit(after);
    });
  return Math.min(...range(0, 80).map(unexplained));
}

/** Marks outside the grid, each in line with its row or column. Other print runs on across the lines. */
function outsideClues({ edges, squares }: View): number {
  const least = 0.5 * median(squares.filter(({ digit }) => digit > 0).map(({ ink }) => ink.contrast));
  const sides = [false, true].flatMap((isUpright) =>
    [0, 9].map((line) => {
      const side = edges.filter((edge) => edge.isUpright === isUpright && edge.line === line);
      const depths = range(12, MARGIN - 1, 2).map((depth) => (line ? depth : -depth));
      const marks = side.map((edge) => {
        const papers = depths.map((depth) => edge.at(0, depth));
        const hasInk = (places: number[]): boolean =>
          depths.some((depth, index) => places.some((along) => distance(edge.at(along, depth), papers[index]) > least));
        return {
          isWide: hasInk([HALF - 9, HALF - 8]) && hasInk([HALF + 7, HALF + 8]),
          isClue: hasInk(range(HALF - 8, HALF + 8)),
          isPrint: hasInk([...range(1, 6), ...range(SQUARE - 6, SQUARE)]),
        };
      });
      if (marks.some(({ isPrint }) => isPrint)) return 0;
      // Nine marks are the names of the rows or columns, or a keypad, unless only some of them have two digits.
      const clues = count(marks, ({ isClue }) => isClue);
      return clues < 9 ? clues : count(marks, ({ isWide }) => isWide) % 9 > 1 ? 9 : 0;
    }),
  );
  return sides.reduce((sum, clues) => sum + clues);
}

/** What is counted, how many make another puzzle, and its name in a sentence. */
const SIGNS: readonly (readonly [(view: View) => number, number, string])[] = [
  [weightChanges, 12, "irregular regions"],
  [cagedSides, 6, "cages"],
  [crossedEdges, 4, "marks between squares"],
  [crossedCorners, 3, "slanting lines"],
  [shadedEdges, 5, "shaded squares"],
  [outsideClues, 4, "clues outside it"],
];

/** Names what the grid has that a classic sudoku has not, if anything. */
export function signOfVariant(picture: Pixels, squares: readonly Seen[]): string | undefined {
  const edges = edgesOf(picture);
  const inner = edges.filter(({ line }) => line % 9 > 0);
  const noise = median(squares.map(({ ink }) => ink.noise));
  const view = { picture, squares, edges, inner, noise, faintest: 10 + 3 * noise };
  return SIGNS.find(([countIn, least]) => countIn(view) >= least)?.[2];
}
