import { ARROWS, type Direction, isTyping, stepWithin } from "../../shared/ui/events.js";
import { sheet } from "../../shared/ui/sheet.js";
import { digitOfKey, handleKey, selected, shownBoard } from "../play/input.js";
import { press } from "./actions.js";
import { COLOURS, MODES, type Mode, mode, sought, WRITING_MODES } from "./modes.js";
import { choose, setChosen } from "./selection.js";

/** C is a digit from 12x12 up, where N still gives centre marks. */
const MODE_KEYS: Readonly<Record<string, Mode | undefined>> = {
  z: "digit",
  x: "corner",
  c: "centre",
  v: "colour",
  "/": "find",
};

const hasControl = ({ ctrlKey, metaKey }: KeyboardEvent): boolean => ctrlKey || metaKey;

function pressDigit(event: KeyboardEvent): boolean {
  const { digit, isShifted } = digitOfKey(event) ?? {};
  const withControl = event.shiftKey ? "colour" : "centre";
  const as = hasControl(event) ? withControl : isShifted ? "corner" : mode.value;
  // Ctrl and 0 is the browser's, to reset the zoom.
  if (digit === undefined || (digit === 0 && hasControl(event))) return false;
  if (digit > (as === "colour" ? COLOURS.length : shownBoard().size)) return false;
  press(digit, as);
  return true;
}

function step(direction: Direction, isExtending: boolean): void {
  const { size } = shownBoard();
  const next = selected.value ? stepWithin(selected.value, direction, size, size) : { row: 0, column: 0 };
  if (isExtending) setChosen(next, true);
  else choose([next], next);
}

function chooseAll(): void {
  const { size, values } = shownBoard();
  choose(values.map((_, index) => ({ row: Math.floor(index / size), column: index % size })));
}

function modeAfter({ key, target }: KeyboardEvent): Mode | undefined {
  if (key.toLowerCase() === "n") return mode.value === "centre" ? "digit" : "centre";
  if (key !== " ") return MODE_KEYS[key.toLowerCase()];
  if (target instanceof Element && target.matches("button, summary, input")) return undefined;
  return WRITING_MODES[(MODES.indexOf(mode.value) + 1) % WRITING_MODES.length];
}

/** Returns whether it used the key. */
export function handleExpertKey(event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  if (sheet.value || isTyping(event) || altKey) return false;
  // Some layouts have the slash on a digit's key.
  if (key !== "/" && pressDigit(event)) return true;
  const next = modeAfter(event);
  if (ARROWS[key]) step(ARROWS[key], shiftKey || hasControl(event));
  else if (hasControl(event) && key.toLowerCase() === "a") chooseAll();
  else if (hasControl(event)) return false;
  else if (next) mode.value = next;
  else if (key === "Escape") {
    choose([]);
    sought.value = undefined;
  } else return handleKey(event, press);
  return true;
}
