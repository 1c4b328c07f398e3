// A book's puzzles, made and checked, before any page is laid out.

import type { FlatPicture } from "@puzzlestack/maze";
import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { Language, Say } from "../languages/index.js";
import type { DesignName } from "./designs.js";

export type PuzzleKind = "sudoku" | "maze" | "fifteen";

/** A page's width and height, in points. */
export interface Paper {
  readonly width: number;
  readonly height: number;
}

export interface Entry {
  /** The puzzle as its package reads it. */
  readonly text: string;
  /** What stands beside its number, such as "Hard". */
  readonly label: string;
  readonly puzzle: Drawing;
  /** A picture, or words, such as fifteen's moves. Left out of a book without answers. */
  readonly answer?: Drawing | string;
  /** The address for its QR code. */
  readonly link?: string;
}

export interface Section {
  /** May be empty on sheets. */
  readonly title: string;
  readonly kind: PuzzleKind;
  /** How to solve these puzzles, a paragraph each. */
  readonly rules: readonly string[];
  readonly perPage: 1 | 2 | 4 | 6;
  readonly entries: readonly Entry[];
}

/** Text of the publisher's, such as an introduction. It begins a page, and runs on if it is long. */
export interface OwnPage {
  readonly title?: string;
  readonly text?: string;
  /** Before the puzzles, unless given. */
  readonly place?: "front" | "back";
}

export interface Contents {
  /** A book has a title page, contents and mirrored margins. Sheets have none of them. */
  readonly form: "book" | "sheets";
  readonly title: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly language: Language;
  /** Every phrase that the book prints comes from here. */
  readonly say: Say;
  readonly paper: Paper;
  readonly isLargePrint: boolean;
  /** For a press: no links, bookmarks or small type. */
  readonly isForPrint?: boolean;
  readonly design?: DesignName;
  readonly copyright?: string;
  /** Whether our name is left out. */
  readonly isUncredited?: boolean;
  readonly logo?: FlatPicture;
  readonly ownPages?: readonly OwnPage[];
  /** Printed small, so that the same puzzles can be made again. Left out if it decides none of them. */
  readonly seed?: string;
  readonly sections: readonly Section[];
}
