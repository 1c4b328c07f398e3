// The editor's keys, which it takes before the board does.
import { useLayoutEffect } from "preact/hooks";
import { ARROWS, isTyping, stepWithin } from "../../shared/ui/events.js";
import { sheet } from "../../shared/ui/sheet.js";
import { select, selected, write } from "../play/input.js";
import { sketch, travel } from "./draft.js";
import { chooseTool, eraseClue, held, kind, letGo, nextGroup, tool, type, typeBack } from "./hand.js";
import { draw, markAt } from "./pen.js";
import { paint, pickRegion } from "./regions.js";
import { NO_REGION, sideOf } from "./sketch.js";
import { TOOLS } from "./tools.js";

export function undo(): void {
  letGo();
  travel("earlier");
}

export function redo(): void {
  letGo();
  travel("later");
}

const indexOf = ({ row, column } = selected.value ?? { row: 0, column: 0 }): number =>
  row * sideOf(sketch.value) + column;

/** Takes away what the tool would put on the chosen square. */
export function erase(): void {
  const { shape } = tool.value;
  if (shape === "digits" || !selected.value) write(0);
  else if (shape === "region") paint([indexOf()], NO_REGION);
  else eraseClue(held.value?.squares.includes(indexOf()) ? held.value : markAt(indexOf()));
}

/** With a tool that takes a number, it corrects that of the clue in hand or on the chosen square. */
function backspace(): void {
  const mark = held.value ?? (selected.value && markAt(indexOf()));
  if (tool.value.takes && mark?.kind === kind.value) typeBack(mark);
  else erase();
}

function drawByKey({ key, shiftKey, target }: KeyboardEvent): boolean {
  const [side, from, direction] = [sideOf(sketch.value), selected.value, ARROWS[key]];
  const isOnControl = target instanceof Element && target.matches("button, a");
  const { shape, takes } = tool.value;
  if (direction && shiftKey && from) {
    const to = stepWithin(from, direction, side, side);
    if (indexOf(to) !== indexOf(from)) draw([indexOf(from), indexOf(to)]);
    select(to);
  } else if (key === " " && from && !isOnControl) draw([indexOf(from)]);
  else if (key === "Escape" || (key === "Enter" && !isOnControl)) letGo();
  else if (key.toLowerCase() === "n" && tool.value.hasGroups && held.value) nextGroup();
  else if (key === "Backspace") backspace();
  else if (key === "Delete" || key === ".") erase();
  else if (shape === "region" && /^[a-p\d]$/i.test(key)) {
    const region = Number.parseInt(key, 36) - (/\d/.test(key) ? 1 : 10);
    if (region >= 0 && region < side) pickRegion(region);
  } else if (/^[\da-g]$/i.test(key)) {
    if (takes === "digits" || /\d/.test(key)) type(Number.parseInt(key, 17));
  } else return false;
  return true;
}

function handle(event: KeyboardEvent): boolean {
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || key === "z") (key === "y" || event.shiftKey ? redo : undo)();
    return key === "y" || key === "z";
  }
  if (event.altKey || isTyping(event)) return false;
  if (key !== "t") return tool.value.shape !== "digits" && drawByKey(event);
  const kinds = Object.keys(TOOLS);
  chooseTool(kinds[(kinds.indexOf(kind.value) + (event.shiftKey ? kinds.length - 1 : 1)) % kinds.length]);
  return true;
}

export function useEditorKeys(): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (sheet.value || !handle(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}
