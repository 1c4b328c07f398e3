export { Controls } from "./controls.js";
export { editPuzzle } from "./drafts.js";
export { digitsAt, Findings } from "./findings.js";
export { Layer } from "./layer.js";
