// A saved game and a draft, in storage and in an exported file alike. docs/saves.md describes each field.
import * as v from "valibot";
import { attempt } from "./attempt.js";
import { KINDS } from "./kinds.js";

export const FORMAT = "puzzlestack-save";
/** The version that is written. A save of version 1 is read alike, as it only holds fewer kinds of game. */
export const VERSION = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const PICTURE = v.pipe(v.string(), v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/));
const SHAPE = v.variant("kind", [
  v.object({ kind: v.literal("path"), role: v.string(), d: v.string() }),
  v.object({ kind: v.literal("circle"), role: v.string(), x: v.number(), y: v.number(), radius: v.number() }),
]);
const PREVIEW = v.object({
  columns: v.pipe(count, v.minValue(1), v.maxValue(50)),
  cells: v.pipe(v.array(count), v.maxLength(2500)),
  regions: v.optional(v.array(count)),
  shapes: v.optional(v.array(SHAPE)),
  frame: v.optional(v.array(v.number())),
});
const HELP = v.object({
  means: v.string(),
  technique: v.optional(v.string()),
  square: v.optional(v.object({ row: count, column: count })),
});
const SAVE = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  kind: v.picklist(KINDS),
  // Its own package checks the rest, by playing the moves.
  game: v.looseObject({ puzzle: v.string(), moves: v.array(v.unknown()), cursor: count }),
  title: v.string(),
  editedTitle: v.optional(v.string()),
  category: v.optional(v.string()),
  family: v.optional(v.string()),
  picture: v.optional(v.string()),
  photo: v.optional(PICTURE),
  disposable: v.optional(v.boolean()),
  elapsed: count,
  assisted: v.boolean(),
  help: v.optional(v.array(HELP)),
  scored: v.boolean(),
  isWon: v.boolean(),
  updated: v.pipe(count, v.maxValue(8.64e15)),
  preview: PREVIEW,
});

export const DRAFT = v.object({ version: v.literal(1), updated: v.number(), value: v.unknown() });

export const draftText = (value: unknown, updated: number): string => JSON.stringify({ version: 1, updated, value });

export type Save = v.InferOutput<typeof SAVE>;
/** Enough of a board to draw it small without its package. */
export type Preview = v.InferOutput<typeof PREVIEW>;
export type Reading =
  { readonly save: Save; readonly fault?: undefined } | { readonly save?: undefined; readonly fault: string };

/** Help that was taken in a game: by what means, on which technique and where. */
export type Help = v.InferOutput<typeof HELP>;

/** All the help of two lists. The same help twice is once, so that tabs and copies of a game add up. */
export function allHelp(one: readonly Help[] = [], other: readonly Help[] = []): Help[] | undefined {
  const keyOf = ({ means, technique, square }: Help): string => [means, technique, square?.row, square?.column].join();
  const all = [...new Map([...one, ...other].map((help) => [keyOf(help), help])).values()];
  return all.length > 0 ? all : undefined;
}

/** A title may gain its level later, after a dot, and is still the same game's. */
export const isSameTitle = (one: string, other: string): boolean => one.split(" · ")[0] === other.split(" · ")[0];

export const looksLikeSave = (text: string): boolean => /^\s*\{/.test(text) && text.includes(FORMAT);

export function readSave(text: string): Reading {
  const data: unknown = attempt(() => JSON.parse(text));
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) }), data)) {
    return { fault: "it comes from a newer version of Puzzlestack." };
  }
  const result = v.safeParse(SAVE, data);
  if (result.success) return { save: result.output };
  const field = v.getDotPath(result.issues[0]);
  return { fault: `it is damaged${field ? ` at "${field}"` : ""}.` };
}
