export type { RouterOptions } from "./api/base-router.js";
export { Router, type TripOptions } from "./api/router.js";
export type { Edit } from "./model/edit.js";
export { type ErrorCode, MazeError } from "./model/error.js";
export type { Square } from "./model/maze.js";
export type { Path } from "./model/path.js";
export type { Field } from "./solve/routes/field.js";
export type { Route } from "./solve/routes/route.js";
