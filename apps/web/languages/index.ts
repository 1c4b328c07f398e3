// Phrases by key, in a language. A phrase may hold placeholders, such as {page}.
import { de } from "./de.js";
import { type Catalogue, en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";
import { it } from "./it.js";
import { nl } from "./nl.js";
import { pt } from "./pt.js";

export const LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pt"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
};

export const CATALOGUES: Readonly<Record<Language, Catalogue>> = { en, de, es, fr, it, nl, pt };

type StemOf<Full> = Full extends `${infer Stem}.other` ? Stem : never;
/** A phrase that counts has the forms `KEY.one` and `KEY.other`, and is asked for as `KEY`, with a `count`. */
export type Key = keyof Catalogue | StemOf<keyof Catalogue>;

/** A list is joined as its language does it: "a, b and c". */
export type Values = Readonly<Record<string, string | number | readonly string[]>>;
export type Say = (key: Key, values?: Values) => string;

const PLACEHOLDER = /\{([^{}]*)\}/g;

export const placeholdersIn = (phrase: string): string[] =>
  Array.from(phrase.matchAll(PLACEHOLDER), ([, name]) => name);

/** `words` replace the catalogue's phrases. */
export function sayIn(language: Language, words: Readonly<Record<string, string>> = {}): Say {
  const phrases: Readonly<Record<string, string>> = { ...CATALOGUES[language], ...words };
  const formOf = (key: Key, count: number): string =>
    phrases[`${key}.${new Intl.PluralRules(language).select(count)}`] ?? phrases[`${key}.other`];
  return (key, values = {}) =>
    (phrases[key] ?? formOf(key, Number(values.count))).replace(PLACEHOLDER, (_, name: string) => {
      const value = values[name];
      if (value === undefined) throw new Error(`the phrase "${key}" was given no {${name}}.`);
      return typeof value === "object" ? new Intl.ListFormat(language).format(value) : String(value);
    });
}
