import { GRIDS } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { chosen, Select } from "../../shared/ui/controls.js";
import { OptionControls } from "../../shared/ui/generate-options.js";
import { fieldsOf, generatorOf, type Menus, menusOf } from "./order.js";
import type { Paper } from "./paper.js";
import { OFFERS, type Offer, type Recipe, wordsFor } from "./settings.js";
import { ShapeChoices, useShape } from "./shape-choices.js";

const GRID_ICONS: Readonly<Record<Offer<"grid">, string>> = {
  square: "M4 4h16v16H4zM12 4v16M4 12h16",
  hex: "m12 2 8.7 5v10L12 22l-8.7-5V7z",
  triangle: "m12 3 10 17H2zM7 11.5h10L12 20z",
  circle: "M12 2a10 10 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0V2M12 16.5V22",
  weave: "M8 3v18M16 3v18M2 8h3M2 16h3M19 8h3M19 16h3",
};

function GridTiles({ value, onChange }: ReturnType<typeof chosen<Offer<"grid">>>): JSX.Element {
  const { label, name } = wordsFor("grid");
  return (
    <fieldset class="segments grid-tiles" aria-label={label}>
      {OFFERS.grid.map((grid) => (
        <button type="button" key={grid} aria-pressed={grid === value} onClick={() => onChange(grid)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={GRID_ICONS[grid]} />
          </svg>
          {name(grid)}
        </button>
      ))}
    </fieldset>
  );
}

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
      <GridTiles {...chosen(of.grid)} />
      <ShapeChoices of={of} studied={studied} />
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
