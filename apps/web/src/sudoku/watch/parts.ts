export { Board } from "./board.js";
export { Commentary } from "./commentary.js";
export { Panel } from "./panel.js";
export { begin } from "./run.js";
