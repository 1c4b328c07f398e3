// The switches for the rules of the whole grid.
import { RULES } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Group, Switch } from "../../shared/ui/controls.js";
import { Sheet } from "../../shared/ui/sheet.js";
import { changeDraft, sketch } from "./draft.js";
import { chooseTool, kind } from "./hand.js";
import { emptySketch, hasBoxes, NO_BOXES, sideOf } from "./sketch.js";

export function GridRules(): JSX.Element {
  const now = sketch.value;
  const side = sideOf(now);
  const setJigsaw = (isOn: boolean): void => {
    if (isOn || kind.value === "region") chooseTool(isOn ? "region" : "digits");
    changeDraft({ ...now, regions: emptySketch(side, isOn).regions });
  };
  const isBoxless = now.rules.includes(NO_BOXES);
  const setRule = (rule: string, isOn: boolean): void => {
    const rules = isOn ? [...now.rules, rule] : now.rules.filter((each) => each !== rule);
    // A grid of a size that has no boxes needs regions again.
    const regions = rule !== NO_BOXES ? now.regions : isOn ? undefined : (now.regions ?? emptySketch(side).regions);
    changeDraft({ ...now, rules, regions });
  };
  return (
    <Sheet name="grid-rules" title="Rules of the whole grid">
      <div>
        {(hasBoxes(side) || isBoxless) && (
          <Switch label="Jigsaw, of any size" isOn={now.regions !== undefined} onChange={setJigsaw} />
        )}
        {RULES.grid.map(({ name: rule, title }) => (
          <Switch key={rule} label={title} isOn={now.rules.includes(rule)} onChange={(isOn) => setRule(rule, isOn)} />
        ))}
        <Switch
          label="Fog"
          note="A right digit clears the squares around it. The Fog tool clears some at the start."
          isOn={now.fog !== undefined}
          onChange={(isOn) => changeDraft({ ...now, fog: isOn ? [] : undefined })}
        />
        {now.solution && (
          <Switch
            label="Carry the solution that it came with"
            note="It goes with the puzzle for as long as it fits."
            isOn
            onChange={() => changeDraft({ ...now, solution: undefined })}
          />
        )}
      </div>
      <Group title="Drawing with keys">
        <p>
          <kbd>T</kbd> takes the next tool. <kbd>Space</kbd> taps the chosen square, and <kbd>Shift</kbd> with an arrow
          drags. <kbd>N</kbd> begins a clue's next group. <kbd>Enter</kbd> finishes a clue, <kbd>Backspace</kbd>{" "}
          corrects its number, and <kbd>Delete</kbd> removes it.
        </p>
      </Group>
    </Sheet>
  );
}
