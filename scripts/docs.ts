// tsx scripts/docs.ts check|update: writes the manual's tables from the code's, between their markers.

import { readFileSync, writeFileSync } from "node:fs";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import { describedOptions, type GenerateTable, type NamedOption, takesOf } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { en } from "../apps/web/languages/en.js";
import { CLUE_RULES, GRID_RULES } from "../packages/sudoku/src/model/rules/list.js";
import { descriptionOf } from "../packages/sudoku/src/solve/techniques/table.js";

const code = (name: string): string => `\`${name}\``;

/** Its columns are padded as Biome pads them. */
function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

/** A table words its options for people. `forPrograms` has the values of those that a program gives in another form. */
function optionTable<Options>(
  options: GenerateTable<Options>,
  forPrograms: Partial<Record<keyof Options, string>> = {},
): string {
  const row = (option: NamedOption<Options>): string[] => [
    code(option.name),
    option.description,
    forPrograms[option.name as keyof Options] ?? takesOf(option),
    String(option.unset ?? option.default ?? ""),
  ];
  return table(["option", "meaning", "values", "default"], describedOptions(options).map(row));
}

const planRow = <Options>(kind: string, options: GenerateTable<Options>): string[] => [
  `[${kind}](../packages/${kind}/README.md#generating)`,
  describedOptions(options)
    .filter(({ field }) => field !== "unsolvable")
    .map(({ field }) => code(field))
    .join(", "),
];

function gridRow(name: maze.GridName): string[] {
  const { generators } = maze.GRIDS[name];
  const lacking = maze.GENERATORS.filter((generator) => !generators.includes(generator));
  if (lacking.length === 0) return [code(name), "all"];
  const isShorter = lacking.length < generators.length;
  return [code(name), `${isShorter ? "all but " : ""}${(isShorter ? lacking : generators).map(code).join(", ")}`];
}

function withRating(technique: sudoku.Technique): string {
  const { rating, highest } = descriptionOf(technique);
  return rating === undefined || highest === undefined ? technique : `${technique} (${rating.toFixed(1)})`;
}

function clueField(name: string, [fewest, most]: readonly [number, number] = [0, 0]): string {
  const numbers = most > 1 ? "DIGITS" : "N";
  return code(most === 0 ? `${name}:` : `${name} ${fewest === 0 ? `[${numbers}]` : numbers}:`);
}

/** The tables of each file, by the names in their markers. */
const TABLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "docs/phrases.md": {
    phrases: table(
      ["key", "English"],
      Object.entries(en).map(([key, phrase]) => [code(key), phrase]),
    ),
  },
  "docs/publishers.md": {
    options: table(
      ["`kind`", "options"],
      [
        planRow("sudoku", sudoku.GENERATE_OPTIONS),
        planRow("maze", maze.GENERATE_OPTIONS),
        planRow("fifteen", fifteen.GENERATE_OPTIONS),
      ],
    ),
  },
  "packages/fifteen/README.md": { options: optionTable(fifteen.GENERATE_OPTIONS) },
  "packages/maze/README.md": {
    options: optionTable(maze.GENERATE_OPTIONS, {
      algorithm: "see below",
      braid: "a number from 0 to 1",
      mask: "the text itself; for a picture, use `shape`",
      shape: `an outline, or one of ${maze.SHAPES.join(", ")}`,
    }),
    grids: table(["`grid`", "generators"], maze.GRID_NAMES.map(gridRow)),
  },
  "packages/sudoku/README.md": {
    options: optionTable(sudoku.GENERATE_OPTIONS, {
      rating: "`[lowest, highest]`",
      rules: `a list from \`VARIANTS\`: ${sudoku.VARIANTS.join(", ")}`,
      technique: "one that has a rating above",
    }),
    techniques: table(
      ["family", "techniques"],
      Object.entries(sudoku.TECHNIQUE_FAMILIES).map(([family, names]) => [family, names.map(withRating).join(", ")]),
    ),
    rules: table(
      ["field", "rule"],
      [
        ...[...GRID_RULES].map(([name, { statement }]) => [code(`rule: ${name}`), statement]),
        ...[...CLUE_RULES].map(([name, { numbers, statement }]) => [clueField(name, numbers), statement]),
      ],
    ),
  },
};

for (const [path, tables] of Object.entries(TABLES)) {
  const old = readFileSync(path, "utf8");
  let text = old;
  for (const [name, rows] of Object.entries(tables)) {
    const marker = `<!-- generated: ${name} -->\n`;
    const start = text.indexOf(marker);
    const end = text.indexOf("<!-- end -->", start);
    if (start < 0 || end < 0) throw new Error(`${path} has no markers for the table of ${name}.`);
    text = `${text.slice(0, start + marker.length)}\n${rows}\n\n${text.slice(end)}`;
  }
  if (text === old) continue;
  if (process.argv[2] === "update") writeFileSync(path, text);
  else {
    console.error(`The tables of ${path} differ from the code's. Run \`npm run docs\`.`);
    process.exitCode = 1;
  }
}
