import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import { offersFor } from "./new-game/offers.js";

const api = {
  maskOfShape: maze.maskOfShape,
  maskOfText: maze.maskOfText,
  offersFor,
  record: maze.Carving.record,
};

export type MakingApi = typeof api;
expose(api);
