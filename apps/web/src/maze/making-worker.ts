import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import { type Moment, momentAt } from "./moment.js";

let watched: maze.Carving;

const api = {
  maskOfShape: maze.maskOfShape,
  maskOfText: maze.maskOfText,
  sizeForShape: maze.sizeForShape,
  watch(options: maze.GridOptions): void {
    watched = new maze.Carving(options);
  },
  momentAt: (position: number): Moment => momentAt(watched, position),
};

export type MakingApi = typeof api;
expose(api);
