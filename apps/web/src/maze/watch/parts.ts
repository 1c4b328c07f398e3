export { Board } from "./board.js";
export { Panel } from "./panel.js";
