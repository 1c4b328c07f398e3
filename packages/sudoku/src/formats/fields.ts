// The fields of the native form, such as `cage 3: r1c1 r1c2`. It is our own format, so nothing in it is skipped.
import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { fail } from "../model/error.js";
import { type Square, squareName } from "../model/grid.js";
import { CLUE_RULES } from "../model/rules/list.js";
import { groupsOf, laneOf, range, sideOf } from "../model/rules/rule.js";
import { type ABOUT, type Clue, NO_BOXES, type Variant } from "../model/variant.js";
import {
  boxlessFault,
  clueFault,
  MOST_CLUES,
  regionsFault,
  ruleFault,
  solutionFault,
  squareFault,
} from "../model/variant-faults.js";

/** One field, and where its text begins. */
export interface Field extends Place {
  readonly text: string;
}

/** The parts of a line between its semicolons. */
export const fieldsIn = (text: string, placeAt: (offset: number) => Place): Field[] =>
  Array.from(text.matchAll(/[^;\s][^;]*/g), (part) => ({ text: part[0].trim(), ...placeAt(part.index) }));

/** Whether it is a field that tells about a puzzle. A "solution:" in words is only a remark. */
export const isAboutField = (text: string): boolean =>
  /^((title|author|text)\s*:|solution\s*:\s*[\da-g.]{16,}\s*$)/i.test(text);

/** A semicolon would begin another field, so it is written as in JSON, and so is a backslash that would read as such an escape. */
const NEEDS_ESCAPE = /[;；]|\\(?=u(003b|ff1b|005c))/g;
const ESCAPE = /\\u(003b|ff1b|005c)/g;

const wordsIn = (text: string): string =>
  text.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** A line end would begin another field, and a terminal would obey a control character. */
const onOneLine = (words: string): string =>
  words
    .replace(NEEDS_ESCAPE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

function check({ line, column }: Field, fault: string | undefined, offset = 0): void {
  if (fault) fail(fault, "bad-text", { line, column: column + offset });
}

/** A square, a row or column with any side that it is read from, or a stray word. */
const PLACE = /r\d+c\d+(?![^\s,r])|(?:r\d+\s+(?:left|right)|c\d+\s+(?:top|bottom))(?![^\s,])|[^\s,]+/gi;

function squaresIn(field: Field, size: number, from: number, to?: number): Square[] {
  return [...field.text.slice(from, to).matchAll(PLACE)].flatMap(({ 0: word, index }) => {
    const [, row, column, farSide] = /^(?:r(\d+))?(?:c(\d+))?(?:\s+(?:left|top|(right|bottom)))?$/i.exec(word) ?? [];
    if (!row && !column) check(field, `${nameValue(word)} is not a square. Write it as r1c1.`, from + index);
    const squares = range(row && column ? 1 : size).map((at) => ({
      row: row ? Number(row) - 1 : at,
      column: column ? Number(column) - 1 : at,
    }));
    check(field, squareFault(squares[0], size), from + index);
    return farSide ? squares.reverse() : squares;
  });
}

/** Rows of numbers between slashes, with a dash for an empty one, and then any name in quotes. */
function tableIn(field: Field, from: number): Pick<Clue, "table" | "name"> {
  const { text } = field;
  const quote = text.indexOf('"', from);
  if (quote >= 0 && !text.slice(quote + 1).endsWith('"')) check(field, "the table's name has no closing quote.", quote);
  const rows = text.slice(from, quote < 0 ? undefined : quote);
  let offset = from;
  const table = rows.split("/").map((row) => {
    if (!/^\s*(-\s*|\d[\d\s,]*)$/.test(row))
      check(field, `${nameValue(row.trim())} is not a row of a table. Write whole numbers, or - for none.`, offset);
    offset += row.length + 1;
    return Array.from(row.match(/\d+/g) ?? [], Number);
  });
  const name = quote < 0 ? "" : wordsIn(text.slice(quote + 1, -1));
  return { table, ...(name && { name }) };
}

/** What follows a clue's colon: its squares, in groups between slashes, and any table after an equals sign. */
function bodyIn(field: Field, from: number, size: number): Omit<Clue, "kind" | "numbers"> {
  const equals = field.text.indexOf("=", from);
  let offset = from;
  const groups = field.text
    .slice(from, equals < 0 ? undefined : equals)
    .split("/")
    .map(({ length }) => {
      offset += length + 1;
      return squaresIn(field, size, offset - length - 1, offset - 1);
    });
  return {
    squares: groups.flat(),
    ...(groups.length > 1 && { groups: groups.map(({ length }) => length) }),
    ...(equals >= 0 && tableIn(field, equals + 1)),
  };
}

function regionsIn(field: Field, text: string, size: number): number[] {
  const letters = [...text.replace(/[\s,/|]/g, "").toUpperCase()];
  const order = [...new Set(letters)];
  const regions = letters.map((letter) => order.indexOf(letter));
  check(
    field,
    regionsFault(regions, size, (region) => nameValue(order[region])),
  );
  return regions;
}

/** Throws "bad-text" with the place of the first fault. */
export function readFields(fields: readonly Field[], size: number): Variant {
  const named: { [Name in (typeof ABOUT)[number]]?: string } & { regions?: number[]; fog?: Square[] } = {};
  const [rules, clues]: [string[], Clue[]] = [[], []];
  const clueFields: Field[] = [];
  for (const field of fields) {
    const colon = field.text.indexOf(":");
    if (colon < 0) check(field, `${nameValue(field.text)} is not a field. Write it like "cage 3: r1c1 r1c2".`);
    const [kind, ...numbers] = field.text
      .slice(0, colon)
      .trim()
      .toLowerCase()
      .split(/[\s,]+/);
    const rest = field.text.slice(colon + 1).trim();
    if (kind === "title" || kind === "author") named[kind] = wordsIn(rest);
    else if (kind === "text") named.text = `${named.text ?? ""} ${wordsIn(rest)}`.trim();
    else if (kind === "solution") {
      if (named.solution) check(field, "the solution is given twice.");
      named.solution = rest.toUpperCase().replaceAll("0", ".");
      check(field, solutionFault(named.solution, size));
    } else if (kind === "regions") {
      if (named.regions) check(field, "the regions are given twice.");
      named.regions = regionsIn(field, rest, size);
    } else if (kind === "fog" && numbers.length === 0) {
      named.fog = [...(named.fog ?? []), ...squaresIn(field, size, colon + 1)];
    } else if (kind === "rule") {
      for (const name of rest.toLowerCase().split(/[\s,]+/)) {
        check(field, ruleFault(name, size));
        rules.push(name);
      }
    } else {
      const word = numbers.find((number) => !/^\d+$/.test(number));
      if (word !== undefined) check(field, `${nameValue(word)} after ${nameValue(kind)} is not a whole number.`);
      const clue = { kind, numbers: numbers.map(Number), ...bodyIn(field, colon + 1, size) };
      clueFields.push(field);
      check(field, clues.push(clue) > MOST_CLUES ? `a puzzle has at most ${MOST_CLUES} clues.` : clueFault(clue, size));
    }
  }
  if (!named.regions && rules.includes(NO_BOXES))
    for (const [at, clue] of clues.entries()) check(clueFields[at], boxlessFault(clue));
  return { ...named, rules, clues };
}

function writeClue(clue: Clue): string {
  const shape = CLUE_RULES.get(clue.kind)?.shape;
  const lane = (shape === "lane" || shape === "side") && laneOf(clue);
  const side = shape === "side" && /right|bottom/.test(sideOf(clue)) ? ` ${sideOf(clue)}` : "";
  const squares = lane
    ? `${lane.axis[0]}${lane.index + 1}${side}`
    : groupsOf(clue.squares.map(squareName), clue)
        .map((group) => group.join(" "))
        .join(" / ");
  const table = clue.table ? ` = ${clue.table.map((row) => row.join(" ") || "-").join(" / ")}` : "";
  const name = onOneLine(clue.name ?? "");
  return `${[clue.kind, ...clue.numbers].join(" ")}: ${squares}${table}${name && ` "${name}"`}`;
}

export function writeFields(variant: Variant): string[] {
  const { regions, rules, clues, fog } = variant;
  const about = (name: (typeof ABOUT)[number]): string | [] => {
    const words = onOneLine(variant[name] ?? "");
    return words ? `${name}: ${words}` : [];
  };
  return [
    about("title"),
    about("author"),
    ...(regions ? [`regions: ${regions.map((region) => String.fromCharCode(65 + region)).join("")}`] : []),
    ...rules.map((rule) => `rule: ${rule}`),
    ...clues.map(writeClue),
    ...(fog ? [["fog:", ...fog.map(squareName)].join(" ")] : []),
    about("text"),
    about("solution"),
  ].flat();
}
