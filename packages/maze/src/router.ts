export { Router, type RouterOptions } from "./api/router.js";
export { type ErrorCode, MazeError } from "./model/error.js";
export type { Square } from "./model/maze.js";
export type { Path } from "./model/path.js";
export { ROUTERS, type RouterName } from "./model/terrain.js";
export type { RouteStep } from "./solve/routes/frontier.js";
export type { Route, RouteOptions } from "./solve/routes/router.js";
