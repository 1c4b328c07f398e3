import type { Signal } from "@preact/signals";
import { choicesOf, suits } from "@puzzlestack/stack/puzzle";
import { GENERATE_OPTIONS, type GenerateOptions, LEVELS, type Level, SIZES } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { type NamedOptions, optionIn } from "../shared/session/named-options.js";
import { flag, setting } from "../shared/storage/setting.js";
import { optionOf, StoredOptions, UNSET } from "../shared/ui/generate-options.js";

export const showsLegalMoves = flag("sudoku.legal-moves", false);
export const showsConstrained = flag("sudoku.constrained", false);
export const fillsNotes = flag("sudoku.fill-notes", false);
export const SETTER_VIEWS = ["candidates", "hints", "spare", "off"] as const;
/** What the editor works out after each change. */
export type SetterView = (typeof SETTER_VIEWS)[number];
export const setterView = setting<SetterView>("sudoku.setter-view", v.picklist(SETTER_VIEWS), "off");
export const techniquesOff = setting("sudoku.techniques-off", v.array(v.string()), []);
export const tidiesNotes = flag("sudoku.tidy-notes", true);
export const isDigitFirst = flag("sudoku.digit-first", false);
export const isExpert = flag("sudoku.expert", false);

export const RULES = optionOf(GENERATE_OPTIONS, "rules");
export const SIZE = optionOf(GENERATE_OPTIONS, "size");
export const LEVEL = optionOf(GENERATE_OPTIONS, "level");
export const RULE_CHOICES = [UNSET, ...(choicesOf(RULES) ?? []).map(String)];
const SIZE_CHOICES = (choicesOf(SIZE) ?? []).map(Number);

/** What a new puzzle is to be, as last chosen. */
export interface NewGameSettings {
  readonly variant: Signal<string>;
  readonly secondRule: Signal<string>;
  readonly size: Signal<number>;
  readonly jigsawSize: Signal<number>;
  readonly level: Signal<Level>;
  readonly others: StoredOptions<GenerateOptions>;
}

export type Order = GenerateOptions & Required<Pick<GenerateOptions, "rules" | "size" | "level">>;

const settingsUnder = (prefix: string): NewGameSettings => ({
  variant: setting(`${prefix}.variant`, v.picklist(RULE_CHOICES), UNSET),
  secondRule: setting(`${prefix}.second-rule`, v.picklist(RULE_CHOICES), UNSET),
  size: setting<number>(`${prefix}.size`, v.picklist(SIZES), 9),
  jigsawSize: setting(`${prefix}.jigsaw-size`, v.picklist(SIZE_CHOICES), 9),
  level: setting<Level>(`${prefix}.level`, v.picklist(LEVELS), "easy"),
  others: new StoredOptions(GENERATE_OPTIONS, prefix, ["rules", "size", "level", "symmetry"]),
});

export const forPlay = settingsUnder("sudoku");
export const forPrint = settingsUnder("sudoku.print");
export const { size } = forPlay;

/** Whether a rule can be the second beside the chosen variant. */
export const canFollow = ({ variant }: NewGameSettings, rule: string): boolean =>
  rule !== variant.value && suits(GENERATE_OPTIONS, { rules: [variant.value, rule] });

const rulesOf = (of: NewGameSettings): string[] =>
  of.variant.value === UNSET
    ? []
    : [of.variant.value, ...(canFollow(of, of.secondRule.value) ? [of.secondRule.value] : [])];

export const sizeSetting = (of: NewGameSettings): Signal<number> =>
  rulesOf(of).includes("jigsaw") ? of.jigsawSize : of.size;

export const sizes = (of: NewGameSettings): readonly number[] =>
  SIZE_CHOICES.filter((size) => suits(GENERATE_OPTIONS, { rules: rulesOf(of), size }));

const sideOf = (of: NewGameSettings): number => (sizes(of).includes(sizeSetting(of).value) ? sizeSetting(of).value : 9);

export const levels = (of: NewGameSettings): readonly Level[] =>
  LEVELS.filter((level) => suits(GENERATE_OPTIONS, { rules: rulesOf(of), size: sideOf(of), level }));

export function generateOptions(of = forPlay): Order {
  const [rules, side] = [rulesOf(of), sideOf(of)];
  const own = {
    rules,
    size: side,
    level: levels(of).includes(of.level.value) ? of.level.value : "easy",
    symmetry: side < 9 || rules.length > 0 ? "none" : "rotational",
  } as const;
  return { ...of.others.optionsBeside(own), ...own };
}

export const namedOptions = (of: NewGameSettings): NamedOptions => ({
  rules: {
    choose(text) {
      const [first, second = UNSET] = text.split(",");
      if ([first, second].every((rule) => RULE_CHOICES.includes(rule)))
        [of.variant.value, of.secondRule.value] = [first, second];
    },
    chosen: () => rulesOf(of).join() || UNSET,
  },
  size: {
    // The rules decide which setting holds it.
    choose: (text) => optionIn(sizeSetting(of), sizes(of)).choose(text),
    chosen: () => String(sideOf(of)),
  },
  level: optionIn(of.level, LEVELS, () => generateOptions(of).level),
});
