// The laboratory's options, which `solve` and `compare` share.
import { ALGORITHMS, type Algorithm, BUDGETS, HEURISTICS, type HeuristicName } from "@puzzlestack/fifteen";
import type { InferredOptionTypes } from "yargs";
import { last, wholeNumber } from "../shared/options.js";
import { UsageError } from "../shared/report.js";

function toWeight(value: unknown): number {
  if (Number(value) >= 1 && Number(value) <= 1000) return Number(value);
  throw new UsageError(`--weight takes a number from 1 to 1000, not "${value}".`);
}

const group = "The laboratory:";
const weight = {
  group,
  describe: "The weight on h in weighted A*",
  defaultDescription: "2",
  coerce: toWeight,
  requiresArg: true,
} as const;
const memory = {
  group,
  describe: "Stop a search whose positions take this many MB",
  coerce: wholeNumber("memory", 1, BUDGETS.mostMegabytes),
  requiresArg: true,
} as const;
const maxNodes = {
  group,
  describe: "Stop a search that has generated this many positions",
  coerce: wholeNumber("max-nodes", 1),
  requiresArg: true,
} as const;

export const LAB = {
  algorithm: {
    group,
    choices: ALGORITHMS,
    describe: "Use a textbook search, and count its work",
    coerce: last<Algorithm>,
    requiresArg: true,
  },
  heuristic: {
    group,
    choices: HEURISTICS,
    describe: "What guides it; alone, it guides astar",
    defaultDescription: "manhattan",
    coerce: last<HeuristicName>,
    requiresArg: true,
  },
  weight,
  memory: { ...memory, defaultDescription: `${BUDGETS.search.megabytes}` },
  "max-nodes": { ...maxNodes, defaultDescription: `${BUDGETS.search.maxNodes / 1e6}e6` },
} as const;

export const LAB_ROWS = {
  heuristic: {
    group,
    choices: HEURISTICS,
    describe: "Use only this heuristic; repeat it for several",
    coerce: (given: HeuristicName | HeuristicName[]): HeuristicName[] => [...new Set([given].flat())],
    requiresArg: true,
  },
  weight,
  memory: { ...memory, defaultDescription: `${BUDGETS.compare.megabytes}` },
  "max-nodes": { ...maxNodes, defaultDescription: `${BUDGETS.compare.maxNodes / 1e6}e6` },
} as const;

export type BudgetArguments = Pick<InferredOptionTypes<typeof LAB_ROWS>, "memory" | "max-nodes">;

export const wantsLab = (args: Readonly<Record<string, unknown>>): boolean =>
  Object.keys(LAB).some((name) => args[name] !== undefined);
