// Each puzzle's choices. One that has no effect is left out, and choosing clears what it rules out.

import * as maze from "@puzzlestack/maze";
import { GRIDS } from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { VARIANT_TITLES } from "@puzzlestack/sudoku";
import { NAMES } from "../shared/storage/kinds.js";
import { capitalised, plural } from "../shared/ui/words.js";
import { type Control, named, type Option } from "./control.js";
import { type Fields, textOf } from "./fields.js";

const choice = (key: string, label: string, usual: string, options: readonly Option[]): Control => ({
  key,
  label,
  type: "choice",
  options: [[undefined, usual], ...options],
});

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const rulesOf = ({ rules }: Fields): string[] =>
  textOf(rules)
    .split(/[\s,]+/)
    .filter(Boolean);

function sudokuControls(section: Fields): Control[] {
  const rules = rulesOf(section);
  const rule = (at: number, label: string, usual: string): Control => ({
    ...choice("rules", label, usual, Object.entries(VARIANT_TITLES)),
    value: rules[at],
    write(name) {
      const chosen = [...new Set(name ? rules.toSpliced(at, 1, String(name)) : rules.slice(0, at))];
      return { rules: chosen.length > 0 ? chosen : undefined, symmetry: undefined };
    },
  });
  const sides = rules.includes("jigsaw") ? range(4, 16) : sudoku.SIZES;
  return [
    rule(0, "Variant", "Classic"),
    ...(rules.length > 0 ? [rule(1, "Second rule", "None")] : []),
    {
      key: "size",
      label: "Size",
      type: "choice",
      value: section.size ?? 9,
      options: named(sides, (side) => `${side}×${side}`),
    },
    choice("level", "Level", "Any", named(sudoku.LEVELS)),
    choice("symmetry", "Symmetry", "Usual", named(sudoku.SYMMETRIES)),
  ];
}

function mazeControls(section: Fields): Control[] {
  const [isRound, hasWord] = [section.grid === "circle", section.text !== undefined];
  const grid: Control = {
    key: "grid",
    label: "Grid",
    type: "choice",
    options: Object.entries(GRIDS).map(([name, { title }]) => [name, title]),
    value: section.weave ? "weave" : (section.grid ?? "square"),
    write: (name) => ({
      grid: name,
      weave: undefined,
      finishAt: undefined,
      ...(name === "circle" && { columns: undefined }),
    }),
  };
  const shape: Control = {
    ...choice("shape", "Shape", "Whole grid", [...named(maze.SHAPES), ["word", "A word"]]),
    value: hasWord ? "word" : (section.shape ?? section.mask),
    write: (name) => ({
      mask: undefined,
      ...(name === "word" ? { shape: undefined, text: "Maze" } : { shape: name, text: undefined }),
    }),
  };
  const word: Control = { key: "text", label: "Word", type: "text", write: (text) => ({ text: text ?? "" }) };
  const level: Control = {
    ...choice("level", "Level", "Custom", named(maze.LEVELS)),
    write: (name) => ({ level: name, rows: undefined, columns: undefined, algorithm: undefined, braid: undefined }),
  };
  const custom: Control[] = [
    { key: "rows", label: isRound ? "Rings" : "Rows", type: "number", hint: "Usual" },
    ...(isRound ? [] : [{ key: "columns", label: "Columns", type: "number", hint: "To match" } as const]),
    choice("algorithm", "Algorithm", "Usual", named(maze.GENERATORS)),
    choice(
      "braid",
      "Loops",
      "None",
      named([0.1, 0.25, 0.5, 0.75, 1], (share) => `Open ${100 * share}% of dead ends`),
    ),
  ];
  const finish = choice("finishAt", "Finish", "Usual", [
    ["centre", "In the centre"],
    ["across", "Across the circle"],
  ]);
  return [
    grid,
    shape,
    ...(hasWord ? [word] : []),
    level,
    ...(section.level ? [] : custom),
    ...(isRound ? [finish] : []),
  ];
}

const GOAL = choice("goal", "Goal", "Either", [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["spiral", "Spiral"],
]);

const fifteenControls = (section: Fields): Control[] => [
  {
    key: "size",
    label: "Size",
    type: "choice",
    value: section.size ?? "4x4",
    options: named(["2x3", "3x3", "3x4", "4x4", "5x5"], (size) => size.replace("x", "×")),
  },
  { key: "moves", label: "Fewest moves", type: "number", hint: "Any" },
  GOAL,
];

const BY_KIND = new Map<unknown, (section: Fields) => Control[]>([
  ["sudoku", sudokuControls],
  ["maze", mazeControls],
  ["fifteen", fifteenControls],
]);

const FOR_OWN = new Map<unknown, Control[]>([
  ["maze", [{ key: "wall", label: "Wall characters", type: "text", hint: "Guess" }]],
  ["fifteen", [GOAL]],
]);

export const isOwn = ({ file, puzzles }: Fields): boolean => file !== undefined || puzzles !== undefined;

export function sectionControls(section: Fields): Control[] {
  const ofKind = BY_KIND.get(section.kind);
  const kind: Control = { key: "kind", label: "Puzzle", type: "choice", options: Object.entries(NAMES) };
  return [
    { key: "title", label: "Section title", type: "text", isWide: true },
    ...(ofKind ? [] : [kind]),
    { key: "count", label: "How many", type: "number", hint: isOwn(section) ? "All" : "1" },
    choice("perPage", "On each page", "Usual", named([1, 2, 4, 6])),
    ...((isOwn(section) ? FOR_OWN.get(section.kind) : ofKind?.(section)) ?? []),
  ];
}

/** Such as "12 puzzles · Sudoku · Killer · Easy". */
export function summaryOf(section: Fields): string {
  const { kind, count, grid, shape, level, size } = section;
  const amount = isOwn(section) ? "Your own" : plural(Number(count) || 1, "puzzle");
  const rules = rulesOf(section).map((rule) => (Object.hasOwn(VARIANT_TITLES, rule) ? VARIANT_TITLES[rule] : rule));
  const sides = typeof size === "number" ? `${size}×${size}` : textOf(size).replace("x", "×");
  return [amount, kind, ...rules, grid, shape, sides, level].map(textOf).filter(Boolean).map(capitalised).join(" · ");
}
