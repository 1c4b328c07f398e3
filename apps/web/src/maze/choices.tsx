import { GENERATORS } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { chosen, Select } from "../shared/ui/controls.js";
import * as settings from "./settings.js";

export function Choices({ of }: { of: settings.Recipe }): JSX.Element {
  return (
    <>
      <Select label="Rows" choices={settings.SIDES} {...chosen(of.rows)} />
      <Select label="Columns" choices={settings.SIDES} {...chosen(of.columns)} />
      <Select label="Algorithm" choices={GENERATORS} {...chosen(of.generator)} />
      <Select
        label="Braid"
        choices={settings.BRAIDS}
        name={(share) => (share ? `Open ${100 * share}% of dead ends` : "None: one way only")}
        {...chosen(of.braid)}
      />
    </>
  );
}
