export { press } from "./actions.js";
export { ColourPad, Help, Keys, Modes, SelectTool } from "./controls.js";
export { dressedLooks, Marks } from "./marks.js";
export { mode } from "./modes.js";
export { dragging } from "./pointer.js";
