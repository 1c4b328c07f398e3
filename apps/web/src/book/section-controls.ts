// A section's controls, from its puzzle's table of options. A choice takes away the fields that it rules out.
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import {
  choicesOf,
  describedOptions,
  type GenerateTable,
  type NamedOption,
  namesIn,
  readWritten,
  titleOf,
} from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { attempt } from "../shared/storage/attempt.js";
import { NAMES } from "../shared/storage/kinds.js";
import { menuOf, type Offered, offersOf } from "../shared/ui/generate-options.js";
import { capitalised, plural } from "../shared/ui/words.js";
import type { Control, MenuItem } from "./controls.js";
import { changed, type Fields, textOf } from "./fields.js";

type Table = GenerateTable<object>;

const TABLES = new Map<unknown, Table>([
  ["sudoku", sudoku.GENERATE_OPTIONS],
  ["maze", maze.GENERATE_OPTIONS],
  ["fifteen", fifteen.GENERATE_OPTIONS],
]);

/** The changes that giving an option a value makes. A mistake, as in half-typed text, takes nothing away. */
function changesFor(table: Table, section: Fields, option: NamedOption, value: unknown): Fields {
  const change = { [option.field]: value };
  const [before, after] = [section, changed(section, change)].map((fields) => offersOf(table, fields).sound);
  const isSound = option.field in after;
  if (value !== undefined && !isSound) return change;
  const ruledOut = isSound ? [...(option.picks ?? []), ...(option.conflicts ?? [])] : [];
  const gone = describedOptions(table).filter(
    ({ name, field }) => ruledOut.includes(name) || (field in before && !(field in after)),
  );
  return { ...Object.fromEntries(gone.map(({ field }) => [field, undefined])), ...change };
}

/** A menu for the first of an option's names, and then one for the second. */
function listControls(
  { option, allows }: Offered,
  names: readonly string[],
  write: (value: unknown) => Fields,
): Control[] {
  const labels = names.length > 0 && option.secondLabel ? [option.label, option.secondLabel] : [option.label];
  return labels.map((label, at) => {
    const listWith = (name: unknown): string[] | undefined => {
      const list = name ? [...new Set(names.toSpliced(at, 1, String(name)))] : names.slice(0, at);
      return list.length > 0 ? list : undefined;
    };
    const choices = (choicesOf(option) ?? []).filter(
      (name) => (at === 0 || name !== names[0]) && allows(listWith(name)),
    );
    const none: MenuItem = [undefined, at === 0 ? capitalised(option.unset ?? "none") : "None"];
    const options = [none, ...choices.map((name): MenuItem => [name, titleOf(option, name)])];
    return {
      key: option.field,
      label,
      type: "choice",
      options,
      value: names[at],
      write: (name) => write(listWith(name)),
    };
  });
}

function controlsOf(table: Table, section: Fields, offered: Offered): Control[] {
  const { option } = offered;
  const { field: key, label, type, unset } = option;
  const write = (value: unknown): Fields => changesFor(table, section, option, value);
  if (type === "choices") return listControls(offered, namesIn(section[key]), write);
  const common = { key, label, write, isRare: option.control === "more" };
  if (type === "switch") return [{ ...common, type, usual: false }];
  const options = menuOf(offered);
  if (!options)
    return [
      { ...common, type: type === "whole" ? "number" : "text", hint: capitalised(unset ?? textOf(option.default)) },
    ];
  const given = section[key] ?? (unset === undefined ? option.default : undefined);
  // The menu finds its item however the plan spells it.
  const value = attempt(() => readWritten(option, given)) ?? given;
  return [{ ...common, type: "choice", options, value }];
}

export const isOwn = ({ file, puzzles }: Fields): boolean => file !== undefined || puzzles !== undefined;

const WALL: Control = { key: "wall", label: "Wall characters", type: "text", hint: "Guess" };

function puzzleControls(table: Table, section: Fields): Control[] {
  const controls = offersOf(table, section).offered.flatMap((offered) => controlsOf(table, section, offered));
  if (!isOwn(section)) return controls;
  return section.kind === "maze" ? [WALL] : controls.filter(({ key }) => key === "goal");
}

export function sectionControls(section: Fields): Control[] {
  const table = TABLES.get(section.kind);
  const kind: Control = { key: "kind", label: "Puzzle", type: "choice", options: Object.entries(NAMES) };
  const amounts = [1, 2, 4, 6].map((amount): MenuItem => [amount, String(amount)]);
  return [
    { key: "title", label: "Section title", type: "text", isWide: true },
    ...(table ? [] : [kind]),
    { key: "count", label: "How many", type: "number", hint: isOwn(section) ? "All" : "1" },
    { key: "perPage", label: "On each page", type: "choice", options: [[undefined, "Usual"], ...amounts] },
    ...(table ? puzzleControls(table, section) : []),
  ];
}

const SUMMARISED = ["rules", "grid", "shape", "size", "level"];

/** Such as "12 puzzles · Sudoku · Killer · Easy". */
export function summaryOf(section: Fields): string {
  const amount = isOwn(section) ? "Your own" : plural(Number(section.count) || 1, "puzzle");
  const options = describedOptions(TABLES.get(section.kind) ?? {}).filter(({ field }) => SUMMARISED.includes(field));
  const titles = options.flatMap((option) =>
    namesIn(readWritten(option, section[option.field])).map((name) => titleOf(option, name)),
  );
  return [amount, capitalised(textOf(section.kind)), ...titles].filter(Boolean).join(" · ");
}
