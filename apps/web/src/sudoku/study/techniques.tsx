// The techniques that hints may use.
import { TECHNIQUE_FAMILIES } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Group, Switch } from "../../shared/ui/controls.js";
import { capitalised } from "../../shared/ui/words.js";
import { hint } from "../play/assist.js";
import { session } from "../session.js";
import { techniquesOff } from "../settings.js";

function turn(names: readonly string[], isOn: boolean): void {
  const others = techniquesOff.value.filter((name) => !names.includes(name));
  techniquesOff.value = isOn ? others : [...others, ...names];
  // The hint under way may no longer be the one to give.
  hint.value = undefined;
  session.messages.clear();
}

export function Techniques(): JSX.Element {
  const isOn = (name: string): boolean => !techniquesOff.value.includes(name);
  return (
    <Group title="Hint techniques">
      <p>Hints use only the techniques that are on.</p>
      <div>
        {Object.entries(TECHNIQUE_FAMILIES).map(([family, names]) => (
          <details key={family} class="fold">
            <summary>
              {family}{" "}
              <small>
                {names.filter(isOn).length} of {names.length} on
              </small>
            </summary>
            <Switch label="The whole family" isOn={names.some(isOn)} onChange={(on) => turn(names, on)} />
            {names.map((name) => (
              <Switch key={name} label={capitalised(name)} isOn={isOn(name)} onChange={(on) => turn([name], on)} />
            ))}
          </details>
        ))}
      </div>
      <button type="button" class="button" onClick={() => turn(techniquesOff.value, true)}>
        Turn all on
      </button>
    </Group>
  );
}
