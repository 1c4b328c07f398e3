// The options of the verbs that read, write, solve and draw a maze.
import type { OptionTable } from "@puzzlestack/stack/puzzle";
import { FORMATS, type FormatOptions } from "../formats/format.js";
import type { ParseOptions } from "../formats/source.js";
import { ROUTERS, SOLVERS } from "../model/names.js";

const SEARCHES = /* @__PURE__ */ Array.from(/* @__PURE__ */ new Set(/* @__PURE__ */ [SOLVERS, ROUTERS].flat()));

export const PARSE_OPTIONS: OptionTable<ParseOptions> = {
  columnsFirst: { type: "switch" },
  wall: { type: "text" },
  start: { type: "other" },
  finishes: { type: "other" },
  onNote: { type: "function" },
  onOtherOrder: { type: "function" },
  onAnswer: { type: "function" },
};

export const FORMAT_OPTIONS: OptionTable<FormatOptions> = {
  to: { type: "choice", choices: FORMATS },
  path: { type: "other" },
  costs: { type: "other" },
  shade: { type: "function" },
  onNote: { type: "function" },
};

export const SOLVE_OPTIONS = {
  algorithm: { type: "choice", choices: SEARCHES },
  diagonals: { type: "switch" },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
} as const;

export const REPLAY_OPTIONS = {
  algorithm: { type: "choice", choices: SOLVERS },
  canStepBack: { type: "switch" },
} as const;

export const HINT_OPTIONS = { from: { type: "other" } } as const;

export const DRAW_OPTIONS = {
  path: { type: "other" },
  distances: { type: "switch" },
  costs: { type: "other", conflicts: ["distances"] },
  gaps: { type: "switch" },
  blocks: { type: "switch" },
} as const;

export const SKETCH_OPTIONS = { path: { type: "other" }, shade: { type: "function" } } as const;

export const PICTURE_SIZE_OPTIONS = { gaps: { type: "switch" }, isMadeOfBlocks: { type: "switch" } } as const;
