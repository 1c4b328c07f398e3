import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { bound, Switch } from "../../shared/ui/controls.js";
import { useWindowEvent } from "../../shared/ui/events.js";
import { readsColumnsFirst, wallCharacters } from "../new-game/settings.js";

function forget(): void {
  readsColumnsFirst.value = false;
  wallCharacters.value = "";
}

/** They are for the file in hand, so they end with their sheet, or when a link is followed. */
export function OpenOptions(): JSX.Element {
  useLayoutEffect(() => forget, []);
  useWindowEvent("hashchange", forget);
  return (
    <>
      <Switch label="The header gives columns before rows" {...bound(readsColumnsFirst)} />
      <label class="field">
        Wall characters
        <input
          type="text"
          size={8}
          placeholder="guess"
          autocapitalize="off"
          spellcheck={false}
          value={wallCharacters.value}
          onInput={(event) => {
            wallCharacters.value = event.currentTarget.value;
          }}
        />
      </label>
    </>
  );
}
