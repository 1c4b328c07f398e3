import type { ComponentChildren, JSX } from "preact";
import { embed } from "../session/address.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { dailyGame, newGame } from "../session/starting.js";
import { exportEverything, exportGame } from "../storage/transfer.js";
import { onDemand } from "../ui/on-demand.js";
import { Action, Sheet, show } from "../ui/sheet.js";
import { ThemeChoice } from "../ui/theme.js";
import { closeSheetsOnBack } from "./back.js";
import { Games } from "./games.js";
import { Open } from "./open.js";
import { Share } from "./share.js";

// A frame shares its history with the page around it.
if (!embed) closeSheetsOnBack();

const bests = onDemand("Personal bests", () => import("./bests.js"));

async function showBests(): Promise<void> {
  if (await bests.load()) show("bests")();
}

/** What a puzzle adds to the shared sheets. */
export interface SheetParts {
  readonly choices: ComponentChildren;
  /** Other ways to come by a game, such as an editor. */
  readonly sources?: ComponentChildren;
  /** Its actions on this game. */
  readonly more: ComponentChildren;
  readonly settings?: ComponentChildren;
  readonly help: ComponentChildren;
  readonly openOptions?: ComponentChildren;
  /** In place of the plain link. */
  readonly share?: ComponentChildren;
}

export function Sheets<G extends Playable>({
  session,
  choices,
  sources,
  more,
  settings,
  help,
  openOptions,
  share,
  onCheck,
}: SheetParts & { session: Session<G>; onCheck: () => void }): JSX.Element {
  return (
    <>
      <Sheet name="choose" title="Choose a game">
        {choices}
        <div class="actions pinned">
          <Action label="Start" isPrimary onClick={() => newGame(session)} />
        </div>
        <div class="actions apart">
          <Action label="Daily puzzle" onClick={() => dailyGame(session)} />
          <a class="button" href="#/daily">
            Past dailies
          </a>
          <Action label="Open or import" onClick={show("open")} />
          {session.hasGame && sources}
        </div>
      </Sheet>
      <Sheet name="more" title="More">
        <div class="actions">
          <Action label="Start over" onClick={() => session.startOver()} />
          <Action label="Share link" onClick={show("share")} />
          <Action label="Check an answer" onClick={onCheck} />
          {more}
        </div>
        <div class="actions apart">
          <Action label="Saved games" onClick={show("games")} />
          <Action label="Personal bests" onClick={showBests} />
          <Action label="Settings" onClick={show("settings")} />
          <Action label="How to play" onClick={show("help")} />
        </div>
      </Sheet>
      <Sheet name="settings" title="Settings">
        <ThemeChoice />
        {settings}
      </Sheet>
      <Sheet name="open" title="Open a puzzle or a saved game">
        <Open session={session}>{openOptions}</Open>
      </Sheet>
      <Sheet name="share" title="Share this puzzle">
        {share ?? <Share session={session} />}
      </Sheet>
      <Sheet name="games" title="Saved games">
        <div class="actions">
          <Action label="Export game" onClick={() => exportGame(session.rules.kind, JSON.stringify(session.record))} />
          <Action label="Export everything" onClick={exportEverything} />
          <Action label="Open or import" onClick={show("open")} />
        </div>
        <Games session={session} />
      </Sheet>
      <Sheet name="bests" title="Personal bests">
        {bests.parts.value && <bests.parts.value.Bests session={session} />}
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
