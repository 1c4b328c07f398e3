// A plan as the form holds it: the JSON of its file, which may have mistakes, and options that have no control.
import * as v from "valibot";
import type { Fields } from "../shared/ui/generate-options.js";

export type { Fields };
export type Draft = Fields & { readonly sections: readonly Fields[] };

/** All that the form needs of a plan. The book's own reader judges the rest. */
export const DRAFT = v.looseObject({ sections: v.array(v.looseObject({})) });

/** A field that is changed to nothing is left out. */
export const changed = (fields: Fields, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));

/** The fields of an object within the plan, such as its cover. Anything else has none. */
export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && !Array.isArray(value) ? { ...value } : {};

/** The names of the files that a plan reads. */
export function filesNamed({ sections, font, logo, cover }: Draft): string[] {
  const { regular, bold } = fieldsOf(font);
  const named = [...sections.flatMap(({ file, mask }) => [file, mask]), regular, bold, logo, fieldsOf(cover).picture];
  return [...new Set(named.flatMap((name) => name ?? []).map(textOf))];
}

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(",");
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}
