import { GRIDS } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { chosen, Select } from "../../shared/ui/controls.js";
import { OptionControls } from "../../shared/ui/generate-options.js";
import { PictureChoice } from "../../shared/ui/pictures.js";
import { fieldsOf, generatorOf, type Menus, menusOf } from "./order.js";
import type { Paper } from "./paper.js";
import { namedOptions, OFFERS, type Recipe, wordsFor } from "./settings.js";
import { ShapeChoices, useShape } from "./shape-choices.js";

function Size({ of, menus }: { of: Recipe; menus: Menus }): JSX.Element {
  if (of.shape.value !== "none") return <Select label="Size" {...chosen(of.size)} {...menus.size} />;
  if (GRIDS[of.grid.value].isRound) return <Select label="Rings" {...chosen(of.rings)} {...menus.rings} />;
  return (
    <div class="sides">
      <Select {...wordsFor("rows")} {...chosen(of.rows)} {...menus.rows} />
      <Select {...wordsFor("columns")} {...chosen(of.columns)} {...menus.columns} />
    </div>
  );
}

/** A choice is shown only while it has an effect, and can be met. */
export function Choices({ of, paper }: { of: Recipe; paper?: Paper }): JSX.Element {
  const studied = useShape(of, paper);
  const menus = menusOf(of, studied.value.offers, paper);
  return (
    <div class="maze-choices">
      <PictureChoice kind="maze" options={namedOptions(of)} />
      <ShapeChoices of={of} studied={studied} />
      {of.shape.value !== "none" && <Select {...wordsFor("grid")} choices={OFFERS.grid} {...chosen(of.grid)} />}
      {GRIDS[of.grid.value].isRound && of.shape.value === "none" && (
        <Select {...wordsFor("finish")} choices={OFFERS.finish} {...chosen(of.finish)} />
      )}
      <Select {...wordsFor("level", "custom")} {...chosen(of.level)} {...menus.level} />
      {menus.level.value === "none" && (
        <>
          <Size of={of} menus={menus} />
          <Select
            {...wordsFor("algorithm")}
            choices={GRIDS[of.grid.value].generators}
            {...chosen(of.generator)}
            value={generatorOf(of)}
          />
        </>
      )}
      <OptionControls of={of.others} beside={fieldsOf(of, menus)} />
    </div>
  );
}
