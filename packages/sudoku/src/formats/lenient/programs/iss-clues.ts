// The clues of Interactive Sudoku Solver's constraints. Most follow from a rule's `iss` name and its shape.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../../model/error.js";
import { type Square, squareName } from "../../../model/grid.js";
import { CLUE_RULES } from "../../../model/rules/list.js";
import { machineClue, pairClue } from "../../../model/rules/own.js";
import { areNeighbours, type ClueRule, range, total } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { squareFault } from "../../../model/variant-faults.js";
import { type Arguments, bitsOf, numberOf } from "./iss-arguments.js";
import { type Budget, clueOfNfa, nfaOfCode, nfaOfPattern } from "./iss-machines.js";

type ClueReader = (args: Arguments, budget: Budget) => Iterable<Clue>;

const clueOf = (kind: string, squares: readonly Square[], ...numbers: number[]): Clue => ({ kind, squares, numbers });

const distinct = (squares: readonly Square[]): Square[] => [
  ...new Map(squares.map((square) => [squareName(square), square])).values(),
];

/** Our rules read a square that comes again as a loop or a crossing, where ISS counts it twice. */
function onceEach(squares: Square[]): Square[] {
  return distinct(squares).length === squares.length ? squares : fail("it has a square twice.");
}

function diagonalFrom({ row, column }: Square, size: number): Square[] {
  const last = size - 1;
  const isCorner = row === last && column % last === 0;
  if (isCorner || (row % last !== 0 && column % last !== 0))
    fail(`no diagonal begins at ${squareName({ row, column })}.`);
  const [down, right] = column === 0 ? [1, 1] : row === 0 ? [1, -1] : column === last ? [-1, -1] : [-1, 1];
  return range(size)
    .map((at) => ({ row: row + down * at, column: column + right * at }))
    .filter((square) => !squareFault(square, size));
}

/** How ISS writes a clue of each shape. */
function readByShape({ name: kind, shape, numbers, mayClose }: ClueRule, args: Arguments): Clue[] {
  switch (shape) {
    case "square":
    case "line":
    case "area": {
      const first = numbers?.[1] ? [args.number()] : [];
      return [clueOf(kind, mayClose ? onceEach(args.squares()) : args.squares(), ...first)];
    }
    case "edge": {
      // One constraint marks every edge between its squares, with the earlier square first.
      const marks = distinct(args.squares()).flatMap((one, at, all) =>
        all.slice(at + 1).flatMap((other) => (areNeighbours(one, other) ? clueOf(kind, [one, other]) : [])),
      );
      return marks.length > 0 ? marks : fail("none of its squares share an edge.");
    }
    case "corner": {
      const { row, column } = args.square();
      const squares = range(4).map((at) => ({ row: row + (at >> 1), column: column + (at & 1) }));
      return [{ kind, squares, numbers: args.rest().map((word) => args.digitOf(word)) }];
    }
    case "diagonal": {
      args.checkUncopied();
      const sum = args.number();
      return [clueOf(kind, diagonalFrom(args.square(), args.size), sum)];
    }
    case "lane": {
      const number = args.number();
      return [clueOf(kind, args.lane(), number)];
    }
    case "side": {
      const lane = args.lane();
      return [lane, lane.toReversed()].flatMap((squares) => {
        const word = args.isEmpty ? "" : args.word();
        return word ? clueOf(kind, squares, numberOf(word)) : [];
      });
    }
  }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The lines that share one table. An empty word ends a line, and so does a name, which holds for those after it. */
function linesIn(args: Arguments): { name: string; words: string[] }[] {
  const lines = [{ name: "", words: [] as string[] }];
  for (const word of args.rest()) {
    const { name, words } = lines[lines.length - 1];
    if (word && word[0] !== "_") words.push(word);
    else lines.push({ name: word ? decoded(word.slice(1)) : name, words: [] });
  }
  const filled = lines.filter(({ words }) => words.length > 0);
  return filled.length > 0 ? filled : fail("it has no squares.");
}

/** A key has a bit for each pair of digits. An older spelling swaps its two signs. */
const pairLines = (isForAll: boolean, isOlder = false): ClueReader =>
  function* (args) {
    const { size } = args;
    const key = args.word().replace(/[-_]/g, (sign) => (isOlder === (sign === "-") ? "_" : "-"));
    const bits = bitsOf(key, "low first");
    if (bits.includes(true, size * size)) fail(`its key is for more digits than ${size}.`);
    const allows = (first: number, second: number): boolean => bits[(first - 1) * size + second - 1] ?? false;
    for (const { name, words } of linesIn(args))
      yield pairClue({ squares: words.map((word) => args.squareOf(word)), size, name, allows, isForAll });
  };

/** A square that is listed twice counts twice in the sum. */
function cage(squares: readonly Square[], sum = 0): Clue[] {
  const each = distinct(squares);
  if (sum === 0) return [clueOf("cage", each)];
  return each.length === squares.length
    ? [clueOf("cage", each, sum)]
    : [clueOf("cage", each), clueOf("sum", squares, sum)];
}

const grouped = (kind: string, groups: readonly Square[][]): Clue => ({
  ...clueOf(kind, groups.flat()),
  groups: groups.map(({ length }) => length),
});

/** Its first word is the total, and after "_=_" a weight for each square. */
function sum(args: Arguments): Clue[] {
  const { size } = args;
  const [first, second, ...more] = args.word().split("_=_");
  const [wanted, squares] = [numberOf(first, Number.NEGATIVE_INFINITY), args.squares()];
  const weights = second?.split("_").map((word) => numberOf(word, Number.NEGATIVE_INFINITY)) ?? squares.map(() => 1);
  if (more.length > 0 || weights.length !== squares.length) fail("it needs one weight for each square.");
  const sides = [1, -1].map((weight) => squares.filter((_, at) => weights[at] === weight));
  if (sides[0].length === squares.length) return [clueOf("sum", squares, wanted)];
  if (wanted === 0 && sides[0].length > 0 && distinct(sides.flat()).length === squares.length)
    return [grouped("equal-sums", sides)];
  if (squares.length > size * size) fail("it has more squares than the grid.");
  const reach = (pick: typeof Math.min): number[] =>
    range(weights.length + 1).map((at) => total(weights.slice(at).map((weight) => pick(weight, weight * size))));
  const [least, most] = [reach(Math.min), reach(Math.max)];
  return [
    machineClue({
      squares,
      size,
      name: `times ${weights.join(", ")} in turn, they add up to ${wanted}`,
      start: { at: 0, left: wanted },
      next({ at, left }, digit) {
        const after = { at: at + 1, left: left - weights[at] * digit };
        return after.left >= least[after.at] && after.left <= most[after.at] ? after : undefined;
      },
      accepts: ({ at }) => at === weights.length,
    }),
  ];
}

/** Some digits each come so many times: exactly, or at least. */
function counted(counts: ReadonlyMap<number, number>, isExact: boolean, args: Arguments): Clue[] {
  const wanted = [...counts];
  const phrases = wanted.map(([digit, count]) => `${digit} ${count === 1 ? "once" : `${count} times`}`);
  return [
    machineClue({
      squares: onceEach(args.squares()),
      size: args.size,
      name: `they have ${isExact ? "exactly" : "at least"} ${phrases.join(", ")}`,
      start: wanted.map(([, count]) => count),
      next(left, digit) {
        const at = wanted.findIndex(([each]) => each === digit);
        if (at >= 0 && left[at] > 0) return left.with(at, left[at] - 1);
        return at >= 0 && isExact ? undefined : left;
      },
      accepts: (left) => total(left) === 0,
    }),
  ];
}

const contain =
  (isExact: boolean): ClueReader =>
  (args) => {
    const counts = new Map<number, number>();
    for (const digit of args
      .word()
      .split("_")
      .map((word) => args.digitOf(word)))
      counts.set(digit, (counts.get(digit) ?? 0) + 1);
    return counted(counts, isExact, args);
  };

function lookAndSay(args: Arguments): Clue[] {
  const word = args.word();
  const pairs = word.match(/\d\d/g) ?? [];
  const counts = new Map(pairs.map(([count, digit]) => [args.digitOf(digit), Number(count)]));
  if (word === "" || counts.size * 2 !== word.length)
    fail(`${nameValue(word)} is not a count before each digit, such as 23.`);
  return counted(counts, true, args);
}

function rellikCage(args: Arguments): Clue[] {
  const [barred, squares] = [args.number(), onceEach(args.squares())];
  const machine = machineClue({
    squares,
    size: args.size,
    name: `none of them, alone or together, add up to ${barred}`,
    start: [0],
    next(sums, digit) {
      const all = new Set([...sums, ...sums.map((each) => each + digit)]);
      return all.has(barred) ? undefined : [...all].filter((each) => each < barred).sort((one, other) => one - other);
    },
  });
  return [...cage(squares), machine];
}

function equalityCage(args: Arguments): Clue[] {
  const [squares, middle] = [onceEach(args.squares()), (args.size + 1) / 2];
  if (squares.length % 2) fail("it needs an even number of squares.");
  const machine = machineClue({
    squares,
    size: args.size,
    name: "as many are odd as even, as many are low as high, and none is in the middle",
    start: { odd: 0, high: 0 },
    next: ({ odd, high }, digit) =>
      digit === middle ? undefined : { odd: odd + (digit % 2 ? 1 : -1), high: high + Math.sign(digit - middle) },
    accepts: ({ odd, high }) => odd === 0 && high === 0,
  });
  return [...cage(squares), machine];
}

const valueIndexing: ClueReader = (args) => [
  machineClue<{ value?: number; steps?: number }>({
    squares: args.squares(),
    size: args.size,
    name: "the first comes again as many squares after the second as the second says",
    start: {},
    next({ value, steps }, digit) {
      if (steps === 0) return { steps };
      if (value === undefined) return { value: digit };
      if (steps !== 1) return { value, steps: steps === undefined ? digit : steps - 1 };
      return digit === value ? { steps: 0 } : undefined;
    },
    accepts: ({ steps }) => steps === 0,
  }),
];

const countDistinct: ClueReader = (args) => [
  machineClue<{ count?: number; seen: number[] }>({
    squares: args.squares(),
    size: args.size,
    name: "the first is the number of different digits among the others",
    start: { seen: [] },
    next({ count, seen }, digit) {
      if (count === undefined) return { count: digit, seen };
      if (seen.includes(digit)) return { count, seen };
      return seen.length < count ? { count, seen: [...seen, digit].sort((one, other) => one - other) } : undefined;
    },
    accepts: ({ count, seen }) => seen.length === count,
  }),
];

/** The constraints whose arguments a shape does not tell, and those that no rule here is named for. */
const READERS: ReadonlyMap<string, ClueReader> = new Map(
  Object.entries<ClueReader>({
    AllDifferent: (args) => cage(args.squares()),
    Cage(args) {
      const word = args.word();
      return cage(args.squares(), word ? numberOf(word) : 0);
    },
    Sum: sum,
    Whisper(args) {
      const gap = /^\d/.test(args.peek()) ? args.number() : 5;
      return [clueOf("whisper", args.squares(), ...(gap === 5 ? [] : [gap]))];
    },
    Renban: (args) => [clueOf("renban", onceEach(args.squares()))],
    SumLine(args) {
      const [wanted, words] = [args.number(), args.rest()];
      const isLoop = words.at(-1) === "LOOP";
      const squares = onceEach(words.slice(0, isLoop ? -1 : undefined).map((word) => args.squareOf(word)));
      return [clueOf("sum-line", isLoop ? [...squares, ...squares.slice(0, 1)] : squares, wanted)];
    },
    SameValues(args) {
      const [count, squares] = [args.number(), args.squares()];
      const length = squares.length / count;
      if (!(Number.isInteger(length) && length > 0)) fail(`${squares.length} squares do not make ${count} equal sets.`);
      return [{ ...clueOf("same-digits", squares), groups: range(count).map(() => length) }];
    },
    EqualSum: (args) => [grouped("equal-sums", args.segmentsOf(args.rest()))],
    Pair: pairLines(false),
    PairX: pairLines(true),
    Binary: pairLines(false, true),
    BinaryX: pairLines(true, true),
    *NFA(args, budget) {
      const nfa = nfaOfCode(args.word(), budget);
      for (const { name, words } of linesIn(args))
        yield clueOfNfa(nfa, args.segmentsOf(words), args.size, name, budget);
    },
    *Regex(args, budget) {
      const word = args.word();
      // An older spelling is escaped as in a link.
      const pattern = (word.includes("%") ? decoded(word) : textOfBase64(word)).replace(/\s/g, "");
      const nfa = nfaOfPattern(pattern, args.size, budget);
      const name = pattern.length < 100 ? `they match ${pattern}` : "";
      for (const { words } of linesIn(args))
        yield clueOfNfa(nfa, [words.map((each) => args.squareOf(each))], args.size, name, budget);
    },
    ContainAtLeast: contain(false),
    ContainExact: contain(true),
    LookAndSay: lookAndSay,
    RellikCage: rellikCage,
    EqualityCage: equalityCage,
    ValueIndexing: valueIndexing,
    CountDistinct: countDistinct,
  }),
);

function textOfBase64(word: string): string {
  const bits = bitsOf(word, "high first");
  return range(bits.length >> 3)
    .map((at) => String.fromCharCode(bits.slice(at * 8, at * 8 + 8).reduce((code, bit) => code * 2 + Number(bit), 0)))
    .join("");
}

const RULE_OF = new Map([...CLUE_RULES.values()].map((rule) => [rule.iss, rule]));

/** The reader of a constraint, if we have it. A rule's name in ISS may take in the `first` argument, as "Indexing~C" does. */
export function clueReaderOf(name: string, first: string | undefined): ClueReader | undefined {
  const rule = RULE_OF.get(name) ?? RULE_OF.get(`${name}~${first}`);
  if (READERS.has(name) || !rule) return READERS.get(name);
  return (args) => {
    if (rule.iss !== name) args.word();
    return readByShape(rule, args);
  };
}
