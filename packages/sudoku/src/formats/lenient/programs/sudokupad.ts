// SudokuPad's own data. It is mostly a picture, so only what SudokuPad itself checks is read, by way of f-puzzles' form.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../../model/board.js";
import { fail } from "../../../model/error.js";
import { squareName } from "../../../model/grid.js";
import { readOwnLine } from "../../native.js";
import { withoutNote } from "../../packing.js";
import { checkNames, fieldsOf, type Item, itemOf, lacks, listOf, textIn, valuesOf } from "./f-puzzles-fields.js";
import { boardOfFPuzzles } from "./f-puzzles-json.js";

/** The short names of its links, of the fields that are read or named. */
const LONG_NAMES = new Map(
  Object.entries({
    a: "arrows",
    c: "color",
    c1: "borderColor",
    ca: "cages",
    ce: "cells",
    cs: "cellSize",
    ct: "center",
    d: "duration",
    l: "lines",
    o: "overlays",
    re: "regions",
    t: "title",
    th: "thickness",
    u: "underlays",
    v: "value",
    vd: "videos",
    wp: "wayPoints",
  }),
);

/** A string need not close, so that an open one is passed over just once. */
const TOKEN = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|[^,:{}[\]'"]+|./gs;

function jsonOfToken(token: string, before: string, after: string): string {
  const isGap = (token === "," || token === "]") && (before === "," || before === "[");
  if (isGap) return `{}${token}`;
  if (token[0] === "'") return token.replace(/\\.|'/gs, (part) => (part === "'" ? '"' : part === "\\'" ? "'" : part));
  if (/^[\w#]+$/.test(token) && after === ":") return `"${token}"`;
  if (before !== ":") return token;
  if (token === "t" || token === "f") return String(token === "t");
  return /^(#[0F]|[\da-f]{6})$/i.test(token) ? `"#${token}"` : token;
}

/** JSON for its shortened form, which has bare names and colours, single quotes, t and f, and nothing for `{}` in a list. */
export function unzipped(text: string): string {
  const tokens = text.match(TOKEN) ?? [];
  return tokens.map((token, at) => jsonOfToken(token, tokens[at - 1], tokens[at + 1])).join("");
}

const spelt = (item: unknown): Item =>
  Object.fromEntries(Object.entries(itemOf(item ?? {})).map(([name, value]) => [LONG_NAMES.get(name) ?? name, value]));

/** The shortened form cannot tell an empty list from one that holds `{}`. */
const filled = (list: unknown): unknown[] => listOf(list).filter((item) => Object.keys(itemOf(item)).length > 0);

function nameOf(cell: unknown, size: number): string {
  const place = listOf(cell);
  const [row, column] = place.map((line) => (typeof line === "number" && Number.isInteger(line) ? line : -1));
  if (place.length !== 2 || Math.min(row, column) < 0 || Math.max(row, column) >= size)
    fail(`${nameValue(place.map(textIn).join(", "))} is not a square of this grid.`);
  return `R${row + 1}C${column + 1}`;
}

const namesOf = (cells: unknown, size: number): string[] => filled(cells).map((cell) => nameOf(cell, size));

function onlyDrawn(what: string, place: unknown): never {
  const [row, column] = Array.isArray(place) ? place.map((line) => (typeof line === "number" ? line : -1)) : [];
  const at = row >= 0 && column >= 0 ? ` at ${squareName({ row: Math.floor(row), column: Math.floor(column) })}` : "";
  return fail(
    `this SudokuPad puzzle has ${what}${at} that is only a drawing, so its rule cannot be read. Use its long f-puzzles link, or write its squares and rules as text.`,
  );
}

/** SudokuPad takes a thin line of this colour, from corner to corner, as the rule of a diagonal. */
function diagonalOf({ color, thickness, wayPoints }: Item, size: number): string {
  const ends = listOf(wayPoints).map((point) => listOf(point).map(textIn).join());
  const joins = (...corners: string[]): boolean => ends.length === 2 && corners.every((each) => ends.includes(each));
  if (/^#34bbe6$/i.test(textIn(color)) && (thickness === 1 || thickness === 2)) {
    if (joins("0,0", `${size},${size}`)) return "diagonal-";
    if (joins(`0,${size}`, `${size},0`)) return "diagonal+";
  }
  return onlyDrawn("a line", listOf(wayPoints)[0]);
}

const CAGE_FIELDS = "cells value sum unique hidden style type borderColor textColor".split(" ");

/** A cage as f-puzzles has it, with its list. One that does not say whether digits repeat must be borne out by the text or a solution. */
function cageOf(cage: Item, size: number, isBorneOut: boolean): [list: string, item: Item][] {
  const { unique, hidden, style } = cage;
  const [cells, value] = [namesOf(cage.cells, size), textIn(cage.value)];
  if (cells.length === 0 || value === "FOGLIGHT") return value ? [["cage", { cells, value }]] : [];
  // Its importer gives an extra region a sum that is right only for a whole one.
  const sum = style === "extraregion" ? "" : textIn(cage.sum);
  if (hidden === true && unique === false && !sum) return [];
  const isKiller = unique === true || (unique === undefined && isBorneOut && /^\d+$/.test(value));
  if (!isKiller || (value && sum && value !== sum)) onlyDrawn("a cage", listOf(cage.cells)[0]);
  checkNames(Object.entries(cage), CAGE_FIELDS, "clue");
  return [["killercage", { cells, value: value || sum }]];
}

function gridOf(rows: readonly unknown[][], regions: readonly unknown[]): Item[][] {
  const size = rows.length;
  const owners = regions.flatMap((cells, region) => namesOf(cells, size).map((name) => [name, region] as const));
  const regionOf = new Map(owners);
  if (regionOf.size < owners.length) lacks("regions that overlap");
  return rows.map((cells, row) =>
    cells.map(spelt).map((cell, column) => {
      checkNames(Object.entries(cell), ["value", "given"], "square");
      const symbol = textIn(cell.value);
      const digit = /^[a-g]$/i.test(symbol) && size > 9 ? Number.parseInt(symbol, 17) : Number(symbol);
      if (symbol && !(digit >= 1)) lacks(`the given ${nameValue(symbol)}`);
      return { value: digit, given: true, region: regionOf.get(nameOf([row, column], size)) ?? null };
    }),
  );
}

/** A member of its list `global`, as a field of f-puzzles. */
function globalOf(name: string): Item {
  if (name === "antiratio" || name === "antixv") return { negative: [name.slice(4)] };
  if (name === "disjoint") return { disjointgroups: true };
  return ["antiknight", "antiking", "nonconsecutive"].includes(name) ? { [name]: true } : lacks(nameValue(name));
}

export function boardOfSudokuPad(json: Item): Board {
  const { data, note } = withoutNote(json);
  if (note) return readOwnLine(note);
  const { cells, regions, cages, lines, arrows, underlays, overlays, foglight, global, ...rest } = spelt(data);
  const rows = listOf(cells).map(listOf);
  const size = rows.length;
  if (size < 4 || size > 16 || rows.some((row) => row.length !== size))
    fail(`this SudokuPad grid has ${size} rows. It needs 4 to 16, each of as many squares.`);
  const diagonals = filled(lines).map((line) => diagonalOf(spelt(line), size));
  for (const arrow of filled(arrows)) onlyDrawn("an arrow", listOf(spelt(arrow).wayPoints)[0]);
  for (const mark of [underlays, overlays].flatMap(filled)) onlyDrawn("a shape or text", spelt(mark).center);
  const { cellSize: _size, videos: _videos, settings: _settings, metadata, metaData, ...others } = rest;
  const about = { ...others, metadata: spelt(metadata), metaData: spelt(metaData) };
  const all: Item[] = filled(cages).map(spelt);
  const told = fieldsOf({ ...about, cage: all });
  const text = valuesOf(told, "rules").flat().map(textIn).join(" ");
  const isBorneOut =
    valuesOf(told, "solution").length > 0 ||
    [/cage/i, /\bsum|\badd/i, /repeat|killer/i].every((word) => word.test(text));
  const listed = all.flatMap((cage) => cageOf(cage, size, isBorneOut));
  const itemsIn = (list: string): Item[] => listed.filter(([name]) => name === list).map(([, item]) => item);
  const rules = listOf(global).map(textIn).map(globalOf);
  return boardOfFPuzzles(
    { grid: gridOf(rows, filled(regions)), cage: itemsIn("cage"), killercage: itemsIn("killercage") },
    [
      about,
      ...rules,
      ...diagonals.map((name) => ({ [name]: true })),
      foglight ? { negative: ["foglight"], foglight: namesOf(foglight, size) } : {},
    ].flatMap(fieldsOf),
  );
}
