import type { ComponentChildren, JSX } from "preact";
import type { Playable } from "../rules.js";
import { exportEverything, exportGame } from "../saves/transfer.js";
import { dailyGame, newGame } from "../starting.js";
import type { Table } from "../table.js";
import { Group } from "../ui/controls.js";
import { Action, Sheet, show } from "../ui/sheet.js";
import { closeSheetsOnBack } from "./back.js";
import { Bests } from "./bests.js";
import { Games } from "./games.js";
import { Open } from "./open.js";
import { Share } from "./share.js";

closeSheetsOnBack();

/** What a puzzle adds to the shared sheets. */
export interface SheetParts {
  readonly choices: ComponentChildren;
  readonly more: ComponentChildren;
  readonly help: ComponentChildren;
  readonly openOptions?: ComponentChildren;
}

export function Sheets<G extends Playable>({
  table,
  choices,
  more,
  help,
  openOptions,
}: SheetParts & { table: Table<G> }): JSX.Element {
  return (
    <>
      <Sheet name="choose" title="Choose a game">
        {choices}
        <div class="actions">
          <Action label="Start" isPrimary onClick={() => newGame(table)} />
          <Action label="Daily puzzle" onClick={() => dailyGame(table)} />
        </div>
      </Sheet>
      <Sheet name="more" title="More">
        <div class="actions">
          <Action label="Start over" onClick={() => table.startOver()} />
          <Action label="How to play" onClick={show("help")} />
        </div>
        {more}
        <Group title="Games">
          <div class="actions">
            <Action label="Size and level" onClick={show("choose")} />
            <Action label="Daily puzzle" onClick={() => dailyGame(table)} />
            <Action label="Open or import" onClick={show("open")} />
            <Action label="Export game" onClick={() => exportGame(table.rules.kind, JSON.stringify(table.seat))} />
            <Action label="Export everything" onClick={exportEverything} />
            <Action label="Share link" onClick={show("share")} />
            <Action label="Saved games" onClick={show("games")} />
            <Action label="Personal bests" onClick={show("bests")} />
          </div>
        </Group>
      </Sheet>
      <Sheet name="open" title="Open a puzzle or a saved game">
        <Open table={table}>{openOptions}</Open>
      </Sheet>
      <Sheet name="share" title="Share this puzzle">
        <Share table={table} />
      </Sheet>
      <Sheet name="games" title="Saved games">
        <Games table={table} />
      </Sheet>
      <Sheet name="bests" title="Personal bests">
        <Bests kind={table.rules.kind} />
      </Sheet>
      <Sheet name="help" title="How to play">
        {help}
        <p>
          <kbd>H</kbd> gives a hint, <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes and <kbd>Ctrl</kbd>+<kbd>Y</kbd> redoes. To
          open a puzzle of your own, drop its file on the page or paste its text.
        </p>
      </Sheet>
    </>
  );
}
