import { VARIANT_TITLES } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { chosen, Select } from "../../shared/ui/controls.js";
import { OptionControls } from "../../shared/ui/generate-options.js";
import {
  canFollow,
  generateOptions,
  levels,
  type NewGameSettings,
  NO_RULE,
  RULE_CHOICES,
  sizeSetting,
  sizes,
} from "../settings.js";

/** What to deal, for play or for print. */
export function Choices({ of }: { of: NewGameSettings }): JSX.Element {
  const { rules, size, level } = generateOptions(of);
  return (
    <>
      <Select
        label="Variant"
        choices={RULE_CHOICES}
        name={(rule) => VARIANT_TITLES[rule] ?? "Classic"}
        {...chosen(of.variant)}
      />
      {rules.length > 0 && (
        <Select
          label="Second rule"
          choices={RULE_CHOICES.filter((rule) => rule === NO_RULE || canFollow(of, rule))}
          name={(rule) => VARIANT_TITLES[rule] ?? "None"}
          {...chosen(of.secondRule)}
          value={rules[1] ?? NO_RULE}
        />
      )}
      <Select
        label="Size"
        choices={sizes(of)}
        name={(side) => `${side}×${side}`}
        {...chosen(sizeSetting(of))}
        value={size}
      />
      <Select label="Level" choices={levels(of)} {...chosen(of.level)} value={level} />
      <OptionControls of={of.others} beside={{ rules, size, level }} />
    </>
  );
}
