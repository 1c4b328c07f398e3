// Makes classic puzzles and reads any. The rest would hold up a new game, so it is loaded when it is first asked.
import type { Progress } from "@puzzlestack/stack/puzzle";
import { format, type GenerateOptions, parseAll } from "@puzzlestack/sudoku";
import * as classic from "@puzzlestack/sudoku/classic-generator";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { sendProgress } from "../shared/workers/progress.js";

/** Most puzzles come long before the last try allowed, so a bar would stay empty. */
const countTries = ({ done }: Progress): void => sendProgress({ count: `${done.toLocaleString("en")} tried` });

type Solver = typeof import("./solver.js");

/** A failure is reported as the worker's own, so that the page says why and starts another the next time. */
const loadSolver = (): Promise<Solver> => new Promise((resolve) => import("./solver.js").then(resolve, reportError));

const later =
  <Given extends unknown[], Answer>(choose: (solver: Solver) => (...given: Given) => Answer) =>
  async (...given: Given): Promise<Answer> =>
    choose(await loadSolver())(...given);

const api = {
  async generate({ rules = [], ...others }: GenerateOptions): Promise<string> {
    const options = { ...others, onProgress: countTries };
    return format(rules.length > 0 ? (await loadSolver()).generate({ ...options, rules }) : classic.generate(options));
  },
  open(text: string, index: number): Opened<string> {
    const entries = [...parseAll(text)];
    const entry = entries[index];
    if (entry.status === "invalid") return { ...faultOf(entry.error), count: entries.length };
    return { found: entry.text, count: entries.length, notes: [] };
  },
  solve: later((solver) => solver.solve),
  rate: later((solver) => solver.rate),
  glance: later((solver) => solver.glance),
  verdict: later((solver) => solver.verdict),
  explain: later((solver) => solver.explain),
  needs: later((solver) => solver.needs),
  hint: later((solver) => solver.hint),
  steps: later((solver) => solver.steps),
  check: later((solver) => solver.check),
  practice: later((solver) => solver.practice),
  judge: later((solver) => solver.judge),
};

export type Api = typeof api;
expose(api);
