export {
  type Daily,
  type Drawing,
  type Mark,
  type MoveResult,
  PuzzleError,
  type Seed,
  type Shape,
  type Verdict,
} from "@puzzlestack/stack/puzzle";
export { type Analysis, analyse, canonical, decidingGivens, hintsEnd, spareClues } from "./api/analysis.js";
export type { BacktrackStep, Guess, OpenSquare } from "./api/backtracker.js";
export { Backtracker, type BacktrackerOptions } from "./api/backtracker.js";
export { type CageCombinations, clueFault, RULES } from "./api/board-rules.js";
export { type Check, check } from "./api/check.js";
export { dailyOptions } from "./api/daily.js";
export { draw, drawRules, type SvgOptions, toSvg } from "./api/drawing.js";
export { explain, findMistakes, hint, rate, steps } from "./api/explaining.js";
export { Game, survey, withoutFog } from "./api/game.js";
export { GENERATE_OPTIONS } from "./api/generate-options.js";
export { generate, generateMany } from "./api/generating.js";
export type { Puzzle, PuzzleInput } from "./api/input.js";
export { squareName, symbolOf } from "./api/names.js";
export { judge, practice } from "./api/practice.js";
export { cageCombinations, cluesAt, type StatementOptions, statements, variantsOf } from "./api/rules.js";
export { candidates, count, solve } from "./api/solving.js";
export { format, parse, parseAll } from "./api/text.js";
export type { Entry } from "./formats/entry.js";
export { FORMATS, type FormatOptions } from "./formats/format.js";
export { LIMITS, Reader, type ReaderOptions } from "./formats/reader.js";
export type { GenerateOptions } from "./generate/generate.js";
export type { Answer, JudgedMark, Judgement } from "./generate/practice/judge.js";
export type { Exercise, PracticeOptions } from "./generate/practice/practice.js";
export { SAMPLES } from "./generate/samples.js";
export { SYMMETRIES, type Symmetry } from "./generate/symmetry.js";
export { Board } from "./model/board.js";
export { type ErrorCode, SudokuError } from "./model/error.js";
export { type Candidate, SIZES, type Size, type Square, type Unit } from "./model/grid.js";
export type { GroupMove, Move, SingleMove } from "./model/move.js";
export { STATEMENTS, VARIANT_TITLES, VARIANTS } from "./model/rules/list.js";
export { type MachineRule, machineClue, type OwnRule, type PairRule, pairClue } from "./model/rules/own.js";
export type {
  ClueDescription,
  ClueShape,
  GridRuleDescription,
  RuleDescription,
  VariantDescription,
  Wording,
} from "./model/rules/rule.js";
export type { Clue, ClueKind, RuleName, Variant } from "./model/variant.js";
export type { DecidingGivens, HintsEnd, SpareClues } from "./solve/analysis/setting.js";
export type { Candidates, CandidatesOptions } from "./solve/candidates.js";
export type { Explanation } from "./solve/explain.js";
export type { CandidateBits } from "./solve/filling.js";
export { SQUARE_ORDERS, type SquareOrder } from "./solve/filling.js";
export type { Hint, HintOptions, Mistake } from "./solve/hint.js";
export type { Survey } from "./solve/legal-moves.js";
export { LEVELS, type Level } from "./solve/levels.js";
export type { Count, CountOptions, Outcome } from "./solve/outcome.js";
export type { Rating } from "./solve/rate.js";
export type { Steps, StepsOptions } from "./solve/steps.js";
export type { Branch, Link, Step } from "./solve/techniques/step.js";
export {
  ALL_TECHNIQUES,
  PRACTICE_TECHNIQUES,
  RULE_TECHNIQUES,
  TECHNIQUE_FAMILIES,
  TECHNIQUES,
  type Technique,
  techniqueNamed,
} from "./solve/techniques/table.js";
export type { Witness } from "./solve/techniques/witnesses.js";
