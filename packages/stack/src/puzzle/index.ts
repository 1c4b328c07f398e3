export { type BareAnswer, bareAnswer, type Mark, sayAgainst, sayMoves, type Verdict } from "./answer.js";
export { instantiate, whenAvailable } from "./assembly.js";
export { addDays, DAILY_LEVELS, type Daily, type DailyLevel, dailySeed, dayOf, isDay } from "./daily.js";
export {
  type Choice,
  choicesOf,
  type DescribedOption,
  describedOptions,
  findUnused,
  fromFields,
  type GenerateTable,
  type NamedOption,
  namesIn,
  readChoice,
  readGenerateOptions,
  readSides,
  readWritten,
  suits,
  takesOf,
  titleOf,
} from "./described.js";
export { type DirectionOptions, type DirectionRun, readDirections } from "./directions.js";
export { distinct } from "./distinct.js";
export type { CircleShape, Drawing, PathShape, Shape, TextShape } from "./drawing.js";
export { type ErrorClass, type Place, PuzzleError } from "./error.js";
export { comesFirst, OpenList } from "./open-list.js";
export {
  checkChoice,
  nameValue,
  nearestName,
  type Option,
  type OptionTable,
  type OptionType,
  PROGRESS_OPTIONS,
  readOptions,
  refuse,
} from "./options.js";
export { pictureFormatOf, textAt } from "./picture-format.js";
export { checkIn, type Progress, type ProgressOptions } from "./progress.js";
export { createRandom, permutation, type Random, type Seed } from "./random.js";
export { defineRoles, GREY, type PaperStyle, type Role, STYLES, type Style, type ThemeStyle } from "./roles.js";
export { Stepper } from "./stepper.js";
export { renderSvg } from "./svg.js";
export { type MoveResult, type Revival, revive, Timeline } from "./timeline.js";
export { type Claim, claimOf, isBinaryText, isPlainSetting, quoteLine, type Vocabulary } from "./titles.js";
