export { History } from "./history.js";
export { Int32Stack } from "./int32-stack.js";
export { LinkedStack } from "./linked-stack.js";
export { restore, type SavedGame } from "./restore.js";
export { EmptyStackError, type Stack } from "./stack.js";
