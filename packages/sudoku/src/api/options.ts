// The options of each verb.
import type { OptionTable, ProgressOptions } from "@puzzlestack/stack/puzzle";
import { FORMATS, type FormatOptions } from "../formats/format.js";
import type { Answer } from "../generate/practice/judge.js";
import type { PracticeOptions } from "../generate/practice/practice.js";
import type { HintOptions } from "../solve/hint.js";
import type { SurveyOptions } from "../solve/legal-moves.js";
import type { StepsOptions } from "../solve/steps.js";

/** A verb with no progress to tell takes `onProgress` too, so that one object can be handed to every verb. */
export const HINT_OPTIONS: OptionTable<HintOptions & ProgressOptions> = {
  smart: { type: "switch" },
  patterns: { type: "switch" },
  without: { type: "other" },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
};

export const STEPS_OPTIONS: OptionTable<StepsOptions & ProgressOptions> = {
  smart: { type: "switch" },
  technique: { type: "text" },
  chains: { type: "switch" },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
};

export const FORMAT_OPTIONS: OptionTable<FormatOptions> = {
  to: { type: "choice", choices: [...FORMATS, "f-puzzles"] },
};

export const SURVEY_OPTIONS: OptionTable<SurveyOptions> = { smart: { type: "switch" } };

export const PRACTICE_OPTIONS: OptionTable<PracticeOptions> = { technique: { type: "text" }, seed: { type: "other" } };

export const ANSWER_FIELDS: OptionTable<Answer> = { eliminations: { type: "other" }, placements: { type: "other" } };
