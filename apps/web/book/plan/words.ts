// The publisher's own wording of the book's phrases.
import { nameValue, nearestName } from "@puzzlestack/stack/puzzle";
import { CATALOGUES, placeholdersIn } from "../../languages/index.js";
import type { Fault } from "../error.js";
import { isObject, LONGEST_NAME } from "./fields.js";
import { LIMITS } from "./limits.js";
import { asOneLine, reading, type Schema } from "./values.js";

export type Words = Readonly<Record<string, string>>;

const isWords = (value: unknown): value is Words =>
  isObject(value) && Object.values(value).every((phrase) => typeof phrase === "string");

export const ownWords: Schema<Words> = reading('text for each key, such as {"contents": "What is inside"}', (value) =>
  isWords(value) ? Object.fromEntries(Object.entries(value).map(([key, text]) => [key, asOneLine(text)])) : undefined,
);

const catalogues = (): Words[] => Object.values(CATALOGUES);

/** The key that was misspelt, given in part, or given as its phrase. */
function nearestKey(wrong: string): string | undefined {
  const [keys, plain] = [Object.keys(CATALOGUES.en), wrong.toLowerCase()];
  return (
    keys.find((key) => key.endsWith(`.${plain}`)) ??
    nearestName(plain, keys) ??
    keys.find((key) => key.includes(plain)) ??
    keys.find((key) => catalogues().some((phrases) => phrases[key].toLowerCase().startsWith(plain)))
  );
}

function faultIn(key: string, phrase: string): string | undefined {
  if (!Object.hasOwn(CATALOGUES.en, key)) {
    const near = nearestKey(key);
    return `a book has no such phrase. ${near ? `Did you mean "${near}"?` : "`puzzlestack phrases` lists the keys."}`;
  }
  if (phrase.length > LIMITS.phrase) return `takes text of up to ${LIMITS.phrase} characters.`;
  // A phrase is given whatever any language needs for it.
  const known = [...new Set(catalogues().flatMap((phrases) => placeholdersIn(phrases[key])))];
  const wrong = placeholdersIn(phrase).find((name) => !known.includes(name));
  if (wrong === undefined) return undefined;
  const near = nearestName(wrong.trim().toLowerCase(), known);
  const taken = known.map((name) => `{${name}}`).join(", ") || "none";
  return `has no placeholder ${nameValue(`{${wrong}}`)}. ${near ? `Did you mean {${near}}?` : `It takes ${taken}.`}`;
}

export const faultsInWords = (words: Words = {}): Fault[] =>
  Object.entries(words).flatMap(([key, phrase]) => {
    const message = faultIn(key, phrase);
    return message ? { field: `words.${key.slice(0, LONGEST_NAME)}`, message } : [];
  });
