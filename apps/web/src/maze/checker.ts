// What the worker loads when it is first given an answer.
export { check } from "@puzzlestack/maze";
