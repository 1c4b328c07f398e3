import { combinations } from "../combinations.js";
import { bitOf, isSingle } from "../digits.js";
import { squareName } from "../grid.js";
import { centreOf, disc, letterOf, moved, words } from "./pen.js";
import { ANY, type ClueRule, range } from "./rule.js";

/** The circles, by their places in the clue, parted by row, by column or by region. A part has a digit at most once. */
type Parting = readonly (readonly number[])[];

/** Counts how often each digit stands and can stand, and keeps the `sets` of digits that fit those counts. */
function narrowed(
  masks: readonly number[],
  size: number,
  sets: readonly number[],
  partings: readonly Parting[],
): number[] {
  const [placed, rooms] = [new Uint8Array(size), new Uint8Array(size * partings.length)];
  let [used, possible, complete] = [0, 0, 0];
  for (const mask of masks) if (isSingle(mask)) placed[31 - Math.clz32(mask)]++;
  partings.forEach((parts, way) => {
    for (const part of parts) {
      let [offered, fixed] = [0, 0];
      for (const at of part) {
        offered |= masks[at];
        if (isSingle(masks[at])) fixed |= masks[at];
      }
      for (let open = offered & ~fixed; open; open &= open - 1) rooms[way * size + 31 - Math.clz32(open & -open)]++;
    }
  });
  // The digits that need every part which is still open to them, for each parting.
  const tight = partings.map(() => 0);
  for (let digit = 1; digit <= size; digit++) {
    const [bit, lacking] = [bitOf(digit), digit - placed[digit - 1]];
    let fits = lacking >= 0;
    for (let way = 0; way < partings.length; way++) {
      const room = rooms[way * size + digit - 1];
      if (room < lacking) fits = false;
      else if (room === lacking) tight[way] |= bit;
    }
    if (fits) possible |= bit;
    if (lacking < digit) used |= bit;
    if (lacking === 0) complete |= bit;
  }
  let [allowed, required] = [0, possible];
  for (const set of sets) {
    if (used & ~set || set & ~possible) continue;
    allowed |= set;
    required &= set;
  }
  const left = masks.map((mask) => mask & allowed & (isSingle(mask) ? -1 : ~complete));
  partings.forEach((parts, way) => {
    const wanted = tight[way] & required & ~complete;
    for (const part of wanted ? parts : []) {
      let [once, twice] = [0, 0];
      for (const at of part) {
        twice |= once & masks[at];
        once |= masks[at];
      }
      for (const at of part) {
        const alone = masks[at] & wanted & ~twice;
        if (alone) left[at] &= isSingle(alone) ? alone : 0;
      }
    }
  });
  return left;
}

export const countingCircles: ClueRule = {
  name: "counting-circles",
  title: "Counting circles",
  shape: "area",
  how: "Tap each square of one set of circles.",
  statement: "A digit in a double circle tells how many such circles hold that digit. Lettered sets count apart.",
  squares: [1, ANY],
  fault({ squares: { length } }, size) {
    const most = (size * (size + 1)) / 2;
    return length > most ? `the digits 1 to ${size} fill at most ${most} counting circles, not ${length}.` : undefined;
  },
  holds: (digits) => digits.every((digit) => digits.filter((other) => other === digit).length === digit),
  conditions(squares, _, size, regions) {
    // Each digit fills as many circles as it says, so the digits that are used add up to the number of circles.
    const sets = range(size).flatMap((count) => combinations(size, count + 1, squares.length));
    const unitsOf = squares.map((square) => [Math.floor(square / size), square % size, regions[square]]);
    const partings = range(3).map((way) =>
      range(size)
        .map((unit) => range(squares.length).filter((at) => unitsOf[at][way] === unit))
        .filter((part) => part.length > 0),
    );
    return [{ kind: "custom", squares, narrowed: (masks) => narrowed(masks, size, sets, partings) }];
  },
  say: ({ squares }) => ({
    label: `the set of ${squares.length} counting circles from ${squareName(squares[0])}`,
    demand: "a digit in them stands in just that many of them",
  }),
  words: { anywhere: "counting.?circles?" },
  iss: "CountingCircles",
  roles: {
    "counting-circle": { stroke: "#5b6fb8", strokeWidth: 0.022, dark: { stroke: "#93a5e6" }, paper: { line: 0 } },
  },
  draw(clue, { clues }) {
    const sets = clues.filter(({ kind }) => kind === clue.kind);
    return clue.squares
      .map(centreOf)
      .flatMap((centre) => [
        ...[0.44, 0.385].map((radius) => disc("counting-circle", centre, radius)),
        ...(sets.length > 1
          ? [words("clue-text", moved(centre, [1, 1], 0.4), 0.18, letterOf(sets.indexOf(clue)))]
          : []),
      ]);
  },
};
