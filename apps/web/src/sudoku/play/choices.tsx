import type { JSX } from "preact";
import { chosen, Select } from "../../shared/ui/controls.js";
import { OptionControls, UNSET, wordsOf } from "../../shared/ui/generate-options.js";
import { PictureChoice } from "../../shared/ui/pictures.js";
import {
  canFollow,
  generateOptions,
  LEVEL,
  levels,
  type NewGameSettings,
  namedOptions,
  RULE_CHOICES,
  RULES,
  SIZE,
  sizeSetting,
  sizes,
} from "../settings.js";

/** What to deal, for play or for print. */
export function Choices({ of }: { of: NewGameSettings }): JSX.Element {
  const { rules, size, level } = generateOptions(of);
  return (
    <>
      <PictureChoice kind="sudoku" options={namedOptions(of)} />
      <Select {...wordsOf(RULES)} choices={RULE_CHOICES} {...chosen(of.variant)} />
      {rules.length > 0 && (
        <Select
          {...wordsOf({ ...RULES, label: RULES.secondLabel ?? RULES.label, unset: UNSET })}
          choices={RULE_CHOICES.filter((rule) => rule === UNSET || canFollow(of, rule))}
          {...chosen(of.secondRule)}
          value={rules[1] ?? UNSET}
        />
      )}
      <Select {...wordsOf(SIZE)} choices={sizes(of)} {...chosen(sizeSetting(of))} value={size} />
      <Select {...wordsOf(LEVEL)} choices={levels(of)} {...chosen(of.level)} value={level} />
      <OptionControls of={of.others} beside={{ rules, size, level }} />
    </>
  );
}
