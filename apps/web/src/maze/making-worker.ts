import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import { offersFor } from "./new-game/offers.js";
import { type Moment, momentAt } from "./watch/moment.js";

let watched: maze.Carving;

const api = {
  maskOfShape: maze.maskOfShape,
  maskOfText: maze.maskOfText,
  offersFor,
  watch(options: maze.GenerateOptions): void {
    watched = new maze.Carving(options);
  },
  momentAt: (position: number): Moment => momentAt(watched, position),
};

export type MakingApi = typeof api;
expose(api);
