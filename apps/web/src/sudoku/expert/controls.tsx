import type { JSX } from "preact";
import { chosen, Segments, Tool } from "../../shared/ui/controls.js";
import { useWindowEvent } from "../../shared/ui/events.js";
import { capitalised } from "../../shared/ui/words.js";
import { press } from "./actions.js";
import { handleExpertKey } from "./keys.js";
import { COLOURS, MODES, mode } from "./modes.js";
import { isAdding } from "./selection.js";

export function Keys(): null {
  useWindowEvent("keydown", (event) => handleExpertKey(event) && event.preventDefault());
  // A clicked button leaves the focus on the board, or Space would press it again.
  useWindowEvent("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".panel button")) event.preventDefault();
  });
  return null;
}

export const Modes = (): JSX.Element => <Segments label="Mode" choices={MODES} {...chosen(mode)} />;

export function ColourPad(): JSX.Element {
  return (
    <fieldset class="pad" aria-label="Colours" style={{ "--keys-a-row": COLOURS.length }} data-size={COLOURS.length}>
      {COLOURS.map((name, index) => (
        <button
          type="button"
          key={name}
          data-colour={index + 1}
          aria-label={capitalised(name)}
          onClick={() => press(index + 1)}
        >
          {index + 1}
        </button>
      ))}
    </fieldset>
  );
}

export function SelectTool(): JSX.Element {
  const toggle = (): void => {
    isAdding.value = !isAdding.value;
  };
  return <Tool icon="fit" label="Select" isPressed={isAdding.value} onClick={toggle} />;
}

export function Help(): JSX.Element {
  return (
    <>
      <p>
        On the expert board, drag to choose many squares. <kbd>Shift</kbd> or <kbd>Ctrl</kbd> with a click or an arrow
        adds more, as does a tap while Select is on. <kbd>Esc</kbd> chooses none.
      </p>
      <p>
        <kbd>Z</kbd>, <kbd>X</kbd>, <kbd>C</kbd> and <kbd>V</kbd> switch to digits, corner marks, centre marks and
        colours, and <kbd>Space</kbd> goes through them. Where C is a digit, use <kbd>N</kbd>. In any mode, a digit with{" "}
        <kbd>Shift</kbd> is a corner mark, with <kbd>Ctrl</kbd> a centre mark, and with both a colour. Find, or{" "}
        <kbd>/</kbd>, highlights a digit wherever it is written or marked. Hints read centre marks only.
      </p>
    </>
  );
}
