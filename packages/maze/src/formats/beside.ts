// The lines beside a maze. Each gives its size, its ends or its wall, or is a mere title, or is refused.
import { claimOf, quoteLine } from "@puzzlestack/stack/puzzle";
import { describe, isFloor, isSame, type Layout, type Square } from "../model/maze.js";
import { isLink } from "./link.js";
import {
  isComment,
  isFence,
  type Line,
  type ParseOptions,
  type Reading,
  type TextReading,
  textError,
} from "./source.js";

/** Numbers as a line gives them. Courses count from 0 or 1, and put either axis first. */
interface Stated {
  readonly line: Line;
  readonly numbers: readonly number[];
}

type Statements = Record<"sizes" | "sides" | "starts" | "finishes" | "walls" | "floors", Stated[]>;

const PAIR = /[\s:=([",;]+(?:is )?(?:at )?[([]?(?:row )?(\d+)[\s,;x×"]+(?:col(?:umn)? )?(\d+)(?![\s,;]+\d)/.source;
const SIDE = "(?:rows|col(?:umn)?s|height|width)";
const legendOf = (names: string): string =>
  `(?<![\\w.])(-?\\d+|zero|one)(?:'?s|es)?\\s*(?:=|:|is|are|for|means?|represents?)\\s*(?:an? |the )?(?:${names})s?\\b|\\b(?:${names})s?\\s*(?:=|:|is|are)\\s*(-?\\d+)\\b(?![\\s,]+\\d)`;

const numberOf = (word: string): number => (/^zero$/i.test(word) ? 0 : /^one$/i.test(word) ? 1 : Number(word));

const PATTERNS = (
  [
    ["starts", `\\b(?:start|entrance|entry)${PAIR}`],
    ["finishes", `\\b(?:finish|end|goal|exit|target)${PAIR}`],
    ["sizes", `\\b(?:size|shape|dimensions)${PAIR}`],
    ["sizes", /(?<![\w.])(\d+) ?(?:x|×|by) ?(\d+)\b(?! ?(?:px|pixel|[cm]m|\.\w))/.source],
    // Declarations of arrays in C, C# and Rust.
    ["sizes", /(?:\[(\d+)\]\[(\d+)\]|\w\[(\d+), ?(\d+)\])(?=\w*\s*(?:=\s*)?(?:\{|$))|; ?(\d+)\]; ?(\d+)\]/.source],
    ["sides", `\\b${SIDE}[\\s:=",]+(\\d+)\\b(?! ${SIDE}\\W*$)|\\b(\\d+) ${SIDE}\\b`],
    ["walls", legendOf("wall|obstacle|blocked|impassable")],
    ["floors", legendOf("floor|path|passage|open|free|empty")],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, "gi")] as const);

const PARTS = "walls?|obstacles?|blocked|doors?|keys?";
const ENDS = "starts?|entrance|entry|finish(es)?|end|goals?|exits?|target";
const WORDS = { parts: new RegExp(`\\b(${PARTS}|${ENDS})\\b`, "i") };
const WORDS_WITH_ENDS = { parts: new RegExp(`\\b(${PARTS})\\b`, "i") };

/** Underlines, frames, arrows and a program's brackets. */
const RULING = /^[\s\p{Cc},;"'()[\]{}<>^v=*_`|:+\u2190-\u2193\u2500-\u257f-]*$/u;
/** A word, a name that is declared or numbered, a date or lettered columns. A row of unknown squares has none. */
const WORD = /([a-z])(?!\1)[a-z]|(?![a-z])\p{L}|[a-z]\W*[=\d]|\d[-/.:]\d+[-/.:]\d|^\W*a\W+b\W+c\b|^\d+\.\s*$/iu;
const BARE = /^[\s"(]*\d[\d\s,;"()]*((#|\/\/).*)?$/;
/** Only so much of a line is read. */
const LONGEST = 1000;

const unread = (line: Line, advice: string): Error =>
  textError(line, 0, `${quoteLine(line.text)} is not understood, and could change the answer. ${advice}`);

/** A program's table of the four steps, such as `dx = [-1, 0, 1, 0]`. With diagonals, it has fewer zeros. */
function listsSteps(words: string): boolean {
  const numbers = /^[^=]*=[\s[{(]+(-?[01][\s,()[\]{}]+){4,8};?\s*$/.test(words)
    ? words.split("=")[1].match(/-?\d/g)
    : null;
  return numbers?.includes("-1") === true && 2 * numbers.filter((number) => number === "0").length >= numbers.length;
}

/** A program may set a square of its array after declaring it. */
function refuseAssignment(line: Line, rest: readonly Line[]): void {
  const name = /\b(\w+)\[\d+(?:\]\[|, ?)\d+\] *= *-?\d/.exec(line.text.slice(0, LONGEST))?.[1];
  if (!name || isComment(line)) return;
  const declaration = new RegExp(`\\b${name}\\b.*=.*[[{][\\s\\]});]*$`);
  if (rest.some(({ text }) => declaration.test(text.slice(0, LONGEST))))
    throw unread(line, "Write the square into the array, or put // before this line.");
}

/** Refuses a line unless `words`, the part of it that is not yet understood, are a mere title. */
export function checkTitle(line: Line, hasEnds: boolean, words = line.text): void {
  if (isComment(line) || isFence(line) || isLink(line) || RULING.test(words) || listsSteps(words)) return;
  if (!WORD.test(line.text)) throw unread(line, "If it is a row, write it as the others are. If not, remove it.");
  if (!claimOf(words, hasEnds ? WORDS_WITH_ENDS : WORDS)) return;
  const ends = hasEnds ? "" : "Give the ends with --start and --finish. ";
  throw unread(line, `${ends}If it is a title, put // before it.`);
}

/** Numbers with no words: a count of mazes or a side, then the size, the start and the finish, or some of those. */
function readBare(bare: readonly Stated[], { layout, start }: Reading, found: Statements): void {
  const numbersColumns = ({ numbers }: Stated): boolean =>
    numbers.length === layout.columns &&
    numbers.length > 2 &&
    numbers.every((number, at) => number % 10 === (numbers[0] + at) % 10);
  // In contests, a size of 0 by 0 ends the input.
  const endsInput = (each: Stated): boolean =>
    Boolean(start) && bare.length === 2 && each === bare[1] && each.numbers.join() === "0,0";
  const lines = bare.filter((each) => !numbersColumns(each) && !endsInput(each));
  const row = lines.find(({ numbers }) => numbers.length > 2 && numbers.length === layout.columns);
  const all = lines.flatMap(({ line, numbers }) => numbers.map((number) => ({ line, number })));
  const isOdd = all.length % 2 === 1;
  const extra = row ?? (all.length > 7 || (isOdd && lines[0].numbers.length > 1) ? lines.at(-1) : undefined);
  if (extra) throw unread(extra.line, "Beside a maze, numbers give its size, then its start and its finish.");
  const pairs: Stated[] = [];
  for (let at = Number(isOdd); at < all.length; at += 2)
    pairs.push({ line: all[at].line, numbers: [all[at].number, all[at + 1].number] });
  const isSizeAndStart = pairs.length === 2 && start && isSize(pairs[0], layout);
  if (pairs.length % 2 === 1 || isSizeAndStart) found.sizes.push(...pairs.splice(0, 1));
  else if (all.length === 5) found.sizes.push({ line: all[0].line, numbers: [all[0].number, all[0].number] });
  found.starts.push(...pairs.slice(0, 1));
  found.finishes.push(...pairs.slice(1));
}

function findStatements(reading: TextReading, hasEnds: boolean): Statements {
  const found: Statements = { sizes: [], sides: [], starts: [], finishes: [], walls: [], floors: [] };
  const bare: Stated[] = [];
  const titles: [Line, string][] = [];
  for (const line of reading.rest.filter((each) => !isLink(each))) {
    let words = line.text.slice(0, LONGEST);
    if (BARE.test(words)) {
      bare.push({ line, numbers: (words.replace(/(#|\/\/).*/, "").match(/\d+/g) ?? []).map(Number) });
      continue;
    }
    refuseAssignment(line, reading.rest.slice(0, LONGEST));
    for (const [kind, pattern] of PATTERNS) {
      // A comment is inert, but it may supply ends that nothing else gives.
      if (isComment(line) && (hasEnds || (kind !== "starts" && kind !== "finishes"))) continue;
      for (const [, ...groups] of words.matchAll(pattern))
        found[kind].push({ line, numbers: groups.filter((group) => group !== undefined).map(numberOf) });
      words = words.replace(pattern, " ");
    }
    if (!/^\s*\d+ ?[x×] ?\d+\W*$/i.test(line.text)) titles.push([line, words]);
  }
  readBare(bare, reading, found);
  for (const [line, words] of titles) checkTitle(line, hasEnds, words);
  return found;
}

const isSize = ({ numbers }: Stated, { rows, columns }: Layout): boolean =>
  [`${rows},${columns}`, `${columns},${rows}`].includes(numbers.join());

/** A title may count a maze's cells where the text has a block for each wall too, or the reverse. */
const isMeasure = (number: number, side: number): boolean =>
  [
    side,
    2 * side + 1,
    2 * side - 1,
    (side - 1) / 2,
    (side + 1) / 2,
    (side - 1) / 3,
    (side - 1) / 4,
    side / 2,
    (side - 2) / 4,
  ].includes(number);

function checkSizes({ sizes, sides, starts, finishes }: Statements, { layout, isTable }: TextReading): void {
  const { rows, columns } = layout;
  // The ends are counted in the size's own units, and a table's size may be a row that is cut short.
  const mustBeExact = isTable || starts.length + finishes.length > 0;
  const fits = (size: Stated): boolean => {
    const [first, second] = size.numbers;
    if (second === undefined) return isMeasure(first, rows) || isMeasure(first, columns);
    if (mustBeExact) return isSize(size, layout);
    return (
      (isMeasure(first, rows) && isMeasure(second, columns)) || (isMeasure(second, rows) && isMeasure(first, columns))
    );
  };
  const wrong = [...sizes, ...sides].find((size) => !fits(size));
  if (!wrong) return;
  const fault = `the size is given as ${wrong.numbers.join(" by ")}, but the grid is ${rows} by ${columns}`;
  throw textError(wrong.line, 0, `${fault}. Correct this line, or remove it.`);
}

function checkLegend({ walls, floors }: Statements, symbols: readonly string[] = []): void {
  const isWall = ({ numbers }: Stated): boolean => symbols.includes(String(numbers[0]));
  const wrong = walls.find((wall) => !isWall(wall)) ?? (symbols.length > 0 ? floors.find(isWall) : undefined);
  if (wrong) throw unread(wrong.line, "If it names the walls, name them with --wall too.");
}

/** The ends that the lines give, by the one numbering that puts them on floor, and on any marks. */
function readEnds({ sizes, starts, finishes }: Statements, reading: Reading, options: ParseOptions): Reading {
  const { layout } = reading;
  const line = (starts[0] ?? finishes[0])?.line;
  if (!line || (options.start && options.finishes)) return reading;
  if (starts.length > 1) throw textError(starts[1].line, 0, "this is a second start. Keep one.");
  const isMarked = reading.start !== undefined && reading.finishes.length > 0;
  const expected = Boolean(options.columnsFirst) || (sizes[0]?.numbers[0] ?? layout.rows) !== layout.rows;
  for (const columnsFirst of options.columnsFirst ? [true] : [expected, !expected]) {
    const fitting = [0, 1].flatMap((base) => {
      const toSquare = ({ numbers }: Stated): Square => ({
        row: numbers[columnsFirst ? 1 : 0] - base,
        column: numbers[columnsFirst ? 0 : 1] - base,
      });
      const [from, to] = [starts.map(toSquare), finishes.map(toSquare)];
      const areOn = (ends: readonly Square[], marks: readonly Square[]): boolean =>
        ends.every((end) => isFloor(layout, end) && (marks.length === 0 || marks.some((mark) => isSame(mark, end))));
      return areOn(from, reading.start ? [reading.start] : []) && areOn(to, reading.finishes)
        ? [{ base, from, to }]
        : [];
    });
    if (fitting.length === 0) continue;
    if (isMarked) return reading;
    if (fitting.length > 1) {
      const choices = fitting.map(
        ({ base, from, to }) => `from ${base}: ${[...from, ...to].map(describe).join(" to ")}`,
      );
      throw textError(
        line,
        0,
        `the ends are on floor by either count (${choices.join("; or ")}). Give --start and --finish.`,
      );
    }
    const [{ base, from, to }] = fitting;
    const order = columnsFirst ? "column, row" : "row, column";
    options.onNote?.(`The header is read as ${order} from ${base}, which puts its ends on floor.`);
    return {
      ...reading,
      start: reading.start ?? from[0],
      finishes: reading.finishes.length > 0 ? reading.finishes : to,
    };
  }
  const fault =
    reading.start || reading.finishes.length > 0
      ? "is not where the maze marks it"
      : "is in a wall or outside the maze";
  throw textError(line, 0, `counted from 0 or from 1, the start or finish ${fault}. Give --start and --finish.`);
}

export const hasEnds = ({ start, finishes }: Pick<Reading, "start" | "finishes">, options: ParseOptions): boolean =>
  Boolean(options.start ?? start) && (options.finishes ?? finishes).length > 0;

/** A reading with what the rest of its text adds. */
export function readBeside(reading: TextReading, options: ParseOptions): Reading {
  const found = findStatements(reading, hasEnds(reading, options));
  checkSizes(found, reading);
  checkLegend(found, reading.walls);
  const whole = readEnds(found, reading, options);
  if (reading.unknownMark && !hasEnds(whole, options)) throw reading.unknownMark;
  return whole;
}
