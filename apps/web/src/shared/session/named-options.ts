// The choices for a new game, by the names and in the words that an address and the gallery have for them.
import { batch, type Signal } from "@preact/signals";

interface NamedOption {
  /** Changes nothing if the page has no such choice. */
  choose(text: string): void;
  /** What a new game would now have, which the other choices may narrow. */
  chosen(): string;
}

export type NamedOptions = Readonly<Record<string, NamedOption>>;

/** An option that one setting holds. `counting` gives the value that counts, if that may be another. */
export const optionIn = <T>(
  state: Signal<T>,
  choices: readonly T[],
  counting = (): unknown => state.value,
): NamedOption => ({
  choose(text) {
    state.value = choices.find((choice) => String(choice) === text) ?? state.value;
  },
  chosen: () => String(counting()),
});

/** Makes all of the choices, in the order of `options`. Returns the first that a new game would not have, if any. */
export function chooseOptions(
  options: NamedOptions,
  asked: readonly (readonly [string, string])[],
): string | undefined {
  batch(() => {
    for (const [name, option] of Object.entries(options))
      for (const [given, text] of asked) if (given === name) option.choose(text.toLowerCase());
  });
  return asked.find(([name, text]) => options[name].chosen() !== text.toLowerCase())?.join("=");
}
