// What a puzzle tells the shared parts of the app about itself.

import type { Daily } from "@puzzlestack/stack/puzzle";
import type { Preview, Save } from "../storage/format.js";
import type { Kind } from "../storage/kinds.js";
import type { Opened } from "../workers/fault.js";
import type { OnProgress } from "../workers/progress.js";
import type { NamedOptions } from "./named-options.js";

/** What the three packages' games have in common. */
export interface Playable {
  readonly isWon: boolean;
  readonly moveCount: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): boolean;
  redo(): boolean;
  restart(): void;
  toJSON(): { readonly puzzle: string; readonly moves: readonly unknown[]; readonly cursor: number };
}

/** A game about to begin. Only one with a `category` can set a personal best. */
export interface Deal<G> extends Pick<Save, "title" | "category" | "family" | "picture"> {
  readonly game: G;
}

export interface Win {
  readonly elapsed: number;
  readonly moves: number;
  readonly assisted: boolean;
}

export interface Rules<G extends Playable> {
  readonly kind: Kind;
  /** A puzzle as it might be typed. */
  readonly example: string;
  /** Throws if the game is damaged. */
  revive(saved: never, preview: Preview): G;
  /** The picture of a save that names none. */
  usualPicture?(): string;
  preview(game: G): Preview;
  /** A title for a game whose puzzle stands changed by the player. While there is one, a win sets no best. */
  editedTitle?(game: G): string | undefined;
  /** Whether any move, undone or not, changes the puzzle. Such a game is never pruned. */
  hasEdits?(game: G): boolean;
  /** The win that a history holds for the game under a key. That game's clock stays at its time, whatever is undone. */
  loggedWin?(key: string): Win | undefined;
  /** A sentence about a won game, beyond its moves and time. */
  sayScore?(game: G): string | undefined;
  /** The puzzle as text for a link. */
  share(game: G): string;
  /** The choices for a new game that an address can make. */
  readonly options: NamedOptions;
  /** A game as the player has chosen, or else that daily. */
  deal(onProgress: OnProgress, daily?: Daily): Promise<Deal<G>>;
  open(source: string | Uint8Array, index: number): Promise<Opened<Deal<G>>>;
  /** Whether a file goes to `open` as bytes, and not as text. */
  isPicture?(bytes: Uint8Array): boolean;
  /** Offers it a file that may be no puzzle, such as a photo. Returns whether it took the file. */
  takeFile?(file: File): boolean;
  /** Stops the workers. */
  cancel(): void;
}
