export { Controls } from "./controls.js";
export { Layer } from "./layer.js";
