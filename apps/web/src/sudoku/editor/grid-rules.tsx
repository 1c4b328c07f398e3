// The switches for the rules of the whole grid.
import { RULES } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Group, Switch } from "../../shared/ui/controls.js";
import { Sheet } from "../../shared/ui/sheet.js";
import { changeDraft, sketch } from "./draft.js";
import { chooseTool, kind } from "./hand.js";
import { emptySketch, hasBoxes, sideOf } from "./sketch.js";

export function GridRules(): JSX.Element {
  const now = sketch.value;
  const side = sideOf(now);
  const setJigsaw = (isOn: boolean): void => {
    if (isOn || kind.value === "region") chooseTool(isOn ? "region" : "digits");
    changeDraft({ ...now, regions: emptySketch(side, isOn).regions });
  };
  return (
    <Sheet name="grid-rules" title="Rules of the whole grid">
      <div>
        {hasBoxes(side) && <Switch label="Jigsaw, of any size" isOn={now.regions !== undefined} onChange={setJigsaw} />}
        {RULES.grid.map(({ name: rule, title }) => (
          <Switch
            key={rule}
            label={title}
            isOn={now.rules.includes(rule)}
            onChange={(isOn) =>
              changeDraft({ ...now, rules: isOn ? [...now.rules, rule] : now.rules.filter((each) => each !== rule) })
            }
          />
        ))}
      </div>
      <Group title="Drawing with keys">
        <p>
          <kbd>T</kbd> takes the next tool. <kbd>Space</kbd> taps the chosen square, and <kbd>Shift</kbd> with an arrow
          drags. <kbd>Enter</kbd> finishes a clue, <kbd>Backspace</kbd> corrects its number, and <kbd>Delete</kbd>{" "}
          removes it.
        </p>
      </Group>
    </Sheet>
  );
}
