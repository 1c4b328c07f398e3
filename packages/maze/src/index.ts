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
export type { RouterOptions } from "./api/base-router.js";
export { Carving, type CarvingHolder, type CarvingRecord, type CarvingStep } from "./api/carving.js";
export { type Check, type CheckOptions, check } from "./api/check.js";
export { dailyOptions } from "./api/daily.js";
export { checkPictureSize, type DrawOptions, distanceShades, draw, planOf, sketch, toPng, toSvg } from "./api/draw.js";
export { format, formatLines, toGraph, toText } from "./api/format.js";
export { Game } from "./api/game.js";
export { difficulty, generate, generateMany, generatorsFor } from "./api/generate.js";
export { GENERATE_OPTIONS } from "./api/generate-options.js";
export type { MazeInput } from "./api/input.js";
export { edit, gridOf, isMadeOfBlocks, isOpen, stats, type Walls, wallsOf } from "./api/maze.js";
export { isBinary, isPicture, parse, parseBinary } from "./api/parse.js";
export { squaresOf } from "./api/path.js";
export { type FlatPicture, flatPicture, openPicture, pictureFormat, plainPicture } from "./api/picture-files.js";
export { maskOfPicture } from "./api/picture-mask.js";
export { type PictureMaze, parsePicture, type SolvedPicture } from "./api/pictures.js";
export { Replay, type ReplayOptions, RouteReplay } from "./api/replays.js";
export { parseScenarios, parseWeights, Router } from "./api/routes.js";
export { maskOfShape, maskOfText, sizeForShape } from "./api/shapes.js";
export { getSolution, type Hint, hint, type SolveOptions, solve, trace } from "./api/solve.js";
export type { Geometry, Way } from "./draw/geometry.js";
export type { MazeSize } from "./draw/size.js";
export type { Sketch, SketchOptions, SketchPart } from "./draw/sketch.js";
export { FORMATS, type FormatOptions } from "./formats/format.js";
export type { Graph } from "./formats/graph.js";
export type { Scenario } from "./formats/lenient/scenarios.js";
export type { Decoder, Picture } from "./formats/picture/decode.js";
export type { PixelData } from "./formats/picture/pixels.js";
export type { PictureOptions } from "./formats/picture/read.js";
export type { Preview } from "./formats/preview.js";
export type { ParseOptions } from "./formats/source.js";
export type { CarvingAction } from "./generate/builder.js";
export { type Difficulty, LEVELS, type Level } from "./generate/difficulty.js";
export type { GenerateOptions } from "./generate/recipe.js";
export { SHAPES, type ShapeName } from "./generate/shapes/built-in.js";
export type { GridSize } from "./generate/shapes/fit.js";
export type { Outline } from "./generate/shapes/outline.js";
export { ROUTE_LIMITS, type Terrain } from "./model/costs.js";
export type { Edit } from "./model/edit.js";
export { type ErrorCode, MazeError } from "./model/error.js";
export type { Move } from "./model/game.js";
export type { Edge, Grid, GridKind, Point } from "./model/grids/grid.js";
export { GRIDS } from "./model/grids/index.js";
export { type Cells, type Direction, LIMITS, type Maze, type Square } from "./model/maze.js";
export {
  GENERATORS,
  type GeneratorName,
  GRID_NAMES,
  type GridName,
  ROUTERS,
  type RouterName,
  SOLVERS,
  type SolverName,
} from "./model/names.js";
export type { Path } from "./model/path.js";
export type { SavedMove } from "./model/saved-move.js";
export type { Stats } from "./model/stats.js";
export type { OpenWay } from "./model/ways.js";
export type { Field } from "./solve/routes/field.js";
export type { RouteStep } from "./solve/routes/frontier.js";
export type { Route, RouteOptions } from "./solve/routes/route.js";
export type { Step } from "./solve/search.js";
export type { Outcome } from "./solve/solve.js";
