import { signal } from "@preact/signals";
import { session } from "../session.js";

export const WRITING_MODES = ["digit", "corner", "centre", "colour"] as const;
export const MODES = [...WRITING_MODES, "find"] as const;
export type WritingMode = (typeof WRITING_MODES)[number];
export type Mode = (typeof MODES)[number];

/** What a digit's key does. */
export const mode = signal<Mode>("digit");
/** The digit whose every place is highlighted. */
export const sought = session.until<number>("game");

/** In the order of their numbers. The style sheet gives each its hue and its pattern. */
export const COLOURS = [
  "red stripes",
  "orange dots",
  "yellow bars",
  "green grid",
  "teal rings",
  "blue columns",
  "purple lattice",
  "pink checks",
  "plain grey",
];
