import { check } from "@puzzlestack/maze";
import { expose } from "comlink";

const api = { check };

export type AnswerApi = typeof api;
expose(api);
