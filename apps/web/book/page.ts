// Pages as plain data, which the PDF and the preview both render. Lengths are in points, from the top left.
import type { FlatPicture } from "@puzzlestack/maze";
import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { Paper } from "./contents.js";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Face {
  readonly size: number;
  readonly isBold: boolean;
}

/** The width of one line of text. */
export type Measure = (text: string, face: Face) => number;

/** What black and white become, as `#rrggbb`. A grey lies between the two. */
export interface Colours {
  readonly ink: string;
  readonly paper?: string;
}

/** Items in colour, and perhaps with an origin of their own, round which they turn clockwise by so many degrees. */
export interface Layer extends Colours {
  readonly kind: "layer";
  readonly place?: { readonly left: number; readonly top: number; readonly turn: number; readonly scale?: number };
  readonly items: readonly Item[];
}

export type Item =
  | Layer
  /** One line, which begins at `left` and stands on `baseline`. */
  | ({ readonly kind: "text"; readonly text: string; readonly left: number; readonly baseline: number } & Face)
  /** The box has the drawing's proportions. Any text that would be smaller than `leastType` is set at that size. */
  | { readonly kind: "drawing"; readonly drawing: Drawing; readonly box: Box; readonly leastType?: number }
  /** It is stretched to fill the box. */
  | { readonly kind: "picture"; readonly picture: FlatPicture; readonly box: Box }
  /** Solid black, as SVG path data in points: a rule, or a QR code. */
  | { readonly kind: "ink"; readonly d: string }
  /** A place to click, which leads to a page's number or to an address. */
  | { readonly kind: "link"; readonly box: Box; readonly to: number | string };

export interface Bookmark {
  readonly title: string;
  readonly page: number;
  readonly children?: readonly Bookmark[];
}

/** Pages are numbered from 1, in print as in the file. */
export interface Pages {
  readonly title: string;
  readonly author?: string;
  /** The program that made it. */
  readonly creator?: string;
  /** Such as "de", for a screen reader's voice. */
  readonly language?: string;
  readonly paper: Paper;
  /** What is cut off each side of the paper. */
  readonly bleed?: number;
  readonly pages: readonly (readonly Item[])[];
  readonly bookmarks: readonly Bookmark[];
  /** Where each puzzle is, in the order of their numbers. */
  readonly places: readonly { readonly page: number; readonly answerPage?: number }[];
}
