import type { JSX } from "preact";
import { Board } from "./board.js";
import { Panel } from "./panel.js";

export interface WatchView {
  readonly Board: () => JSX.Element;
  readonly Panel: () => JSX.Element;
  readonly aside: string;
  readonly tip: string;
}

export const viewWith = (onLeave: () => void): WatchView => ({
  Board,
  Panel: () => <Panel onLeave={onLeave} />,
  aside: "Watching a search",
  tip: "Each step takes the next position and adds its moves. g is moves made, h a guess at those left, and f the score.",
});
