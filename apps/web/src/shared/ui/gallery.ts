// The kinds of game that are shown as pictures, on the home page and wherever a game is chosen.
import type { Kind } from "../storage/kinds.js";

interface Entry {
  readonly name: string;
  /** As an address gives them. Any other option stays as the player last chose it. */
  readonly options: Readonly<Record<string, string>>;
  /** The home page leaves it out. */
  readonly isExtra?: boolean;
}

const ENTRIES = {
  sudoku: [
    { name: "classic", options: { rules: "none" } },
    { name: "killer", options: { rules: "killer" } },
    { name: "jigsaw", options: { rules: "jigsaw" } },
    { name: "thermo", options: { rules: "thermo" } },
  ],
  maze: [
    { name: "square", options: { grid: "square", shape: "none" } },
    { name: "round", options: { grid: "circle", shape: "none" } },
    { name: "woven", options: { grid: "weave", shape: "none" } },
    { name: "hexagon", options: { grid: "hex", shape: "none" }, isExtra: true },
    { name: "triangle", options: { grid: "triangle", shape: "none" }, isExtra: true },
    { name: "shaped", options: { grid: "square", shape: "heart" } },
  ],
  fifteen: [
    { name: "numbers", options: { picture: "none" } },
    { name: "picture", options: { picture: "lighthouse" } },
  ],
} as const satisfies Record<Kind, readonly Entry[]>;

/** The build draws each of them. */
export type PictureName = (typeof ENTRIES)[Kind][number]["name"] | "goal" | "book";

export const GALLERY: Record<Kind, readonly (Entry & { readonly name: PictureName })[]> = ENTRIES;
