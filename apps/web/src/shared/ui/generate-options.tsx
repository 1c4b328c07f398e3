// What a form offers of a puzzle's table of options, and the controls that a new game's form takes from it.
import type { Signal } from "@preact/signals";
import {
  type Choice,
  choicesOf,
  describedOptions,
  fromFields,
  type GenerateTable,
  type NamedOption,
  readWritten,
  suits,
  titleOf,
} from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import * as v from "valibot";
import { setting } from "../storage/setting.js";
import { Select, Switch } from "./controls.js";
import { capitalised } from "./words.js";

/** Options as people write them, under the names that a plan has for them. */
export type Fields = Readonly<Record<string, unknown>>;

/** An option that a form shows. */
export interface Offered {
  readonly option: NamedOption;
  /** Whether a value suits the options before this one. */
  allows(value: unknown): boolean;
}

export interface Offers {
  readonly offered: readonly Offered[];
  /** The fields that suit those before them. A file is left out, since only its name is known here. */
  readonly sound: Fields;
}

/** An option is narrowed by those before it in the table, and never by a later one, so no choice is a dead end. */
export function offersOf<Options extends object>(table: GenerateTable<Options>, fields: Fields): Offers {
  const [offered, ruledOut]: [Offered[], string[]] = [[], []];
  let sound: Fields = {};
  for (const option of describedOptions(table)) {
    const { name, field, control, type, picks = [], conflicts = [] } = option;
    if (control === "file") continue;
    const earlier = sound;
    const allows = (value: unknown): boolean => suits(table, { ...earlier, [field]: value });
    const hasChoice = (type === "switch" ? [true] : choicesOf(option))?.some(allows) ?? true;
    if (control !== "none" && hasChoice && !ruledOut.includes(name) && !option.whyUnused?.(fromFields(table, earlier)))
      offered.push({ option, allows });
    if (fields[field] === undefined || !allows(fields[field])) continue;
    sound = { ...earlier, [field]: fields[field] };
    ruledOut.push(...picks, ...conflicts);
  }
  return { offered, sound };
}

/** A menu's values and their names. `undefined` leaves the option out. */
export function menuOf({ option, allows }: Offered): (readonly [value: unknown, title: string])[] | undefined {
  const choices = choicesOf(option)?.filter(allows);
  const named = choices?.map((choice) => [choice, titleOf(option, choice)] as const);
  const isNamed = option.default !== undefined && option.unset === undefined;
  return named && (isNamed ? named : [[undefined, capitalised(option.unset ?? "none")], ...named]);
}

/** An option's entry in its table. */
export function optionOf<Options>(table: GenerateTable<Options>, name: keyof Options & string): NamedOption {
  const option = describedOptions(table).find((each) => each.name === name);
  if (!option) throw new Error(`${name} is not an option that people give.`);
  return option;
}

/** What a stored choice is when its option is left out. */
export const UNSET = "none";

/** An option's label and titles, as the props of a menu whose page narrows the choices itself. */
export const wordsOf = (option: NamedOption): { label: string; name: (choice: Choice) => string } => ({
  label: option.label,
  name: (choice) => (choice === UNSET ? capitalised(option.unset ?? UNSET) : titleOf(option, choice)),
});

/** The options of a new game that its page has no control of its own for. Each is kept as a setting. */
export class StoredOptions<Options extends object> {
  readonly #table: GenerateTable<Options>;
  readonly #settings = new Map<string, Signal<unknown>>();

  constructor(table: GenerateTable<Options>, prefix: string, own: readonly (keyof Options)[]) {
    this.#table = table;
    for (const { name, field, control } of describedOptions(table))
      if (!control && !own.some((each) => each === name))
        this.#settings.set(field, setting<unknown>(`${prefix}.${field}`, v.unknown(), null));
  }

  /** Changes with any of the settings. */
  get value(): string {
    return JSON.stringify([...this.#settings.values()].map(({ value }) => value));
  }

  /** Those to show beside the page's `own` fields. A setting that does not suit is kept, and does not count. */
  shownBeside(own: Fields): (Offered & { value: unknown; state: Signal<unknown> })[] {
    const stored = [...this.#settings].map(([field, { value }]) => [field, value ?? undefined]);
    const { offered, sound } = offersOf(this.#table, { ...Object.fromEntries(stored), ...own });
    return offered.flatMap((each) => {
      const state = this.#settings.get(each.option.field);
      return state ? { ...each, state, value: readWritten(each.option, sound[each.option.field]) } : [];
    });
  }

  /** Their values, for `generate`. */
  optionsBeside(own: Fields): Options {
    const fields = this.shownBeside(own).map(({ option, value }) => [option.field, value]);
    return fromFields(this.#table, Object.fromEntries(fields));
  }
}

export function OptionControls<Options extends object>({
  of,
  beside,
}: {
  of: StoredOptions<Options>;
  beside: Fields;
}): JSX.Element {
  const controls = of.shownBeside(beside).map(({ state, value, ...offered }) => {
    const [{ label, type, unset, default: usual }, menu] = [offered.option, menuOf(offered)];
    const onChange = (next: unknown): void => {
      state.value = next ?? null;
    };
    if (type === "switch") return <Switch key={label} label={label} isOn={value === true} onChange={onChange} />;
    if (menu) {
      const titles = new Map(menu);
      const name = (choice: unknown): string => titles.get(choice) ?? "";
      const shown = value ?? (unset === undefined ? usual : undefined);
      return (
        <Select key={label} label={label} choices={[...titles.keys()]} name={name} value={shown} onChange={onChange} />
      );
    }
    return (
      <label key={label} class="field">
        {label}
        <input
          type="text"
          value={String(state.value ?? "")}
          placeholder={unset ?? usual?.toString()}
          aria-invalid={state.value !== null && value === undefined}
          onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
        />
      </label>
    );
  });
  return <>{controls}</>;
}
