export { press } from "./actions.js";
export { ColourPad, Keys, Modes, SelectTool } from "./controls.js";
export { Help } from "./help.js";
export { dressedLooks, Marks } from "./marks.js";
export { mode } from "./modes.js";
export { dragging } from "./pointer.js";
