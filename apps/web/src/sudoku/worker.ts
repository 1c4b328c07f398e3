// Makes classic puzzles. The rest would hold up a new game, so it is loaded when it is first asked.
import type { Progress } from "@puzzlestack/stack/puzzle";
import type { GenerateOptions } from "@puzzlestack/sudoku";
import * as classic from "@puzzlestack/sudoku/classic-generator";
import { format } from "@puzzlestack/sudoku/play";
import { expose } from "comlink";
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
  open: later((solver) => solver.open),
  playable: later((solver) => solver.playable),
  linkFor: later((solver) => solver.linkFor),
  solve: later((solver) => solver.solve),
  rate: later((solver) => solver.rate),
  candidates: later((solver) => solver.candidates),
  hintsEnd: later((solver) => solver.hintsEnd),
  spareClues: later((solver) => solver.spareClues),
  decidingGivens: later((solver) => solver.decidingGivens),
  glance: later((solver) => solver.glance),
  verdict: later((solver) => solver.verdict),
  explain: later((solver) => solver.explain),
  needs: later((solver) => solver.needs),
  hint: later((solver) => solver.hint),
  steps: later((solver) => solver.steps),
  check: later((solver) => solver.check),
  checkAnswer: later((solver) => solver.checkAnswer),
  practice: later((solver) => solver.practice),
  judge: later((solver) => solver.judge),
};

export type Api = typeof api;
expose(api);
