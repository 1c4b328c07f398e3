// What every puzzle's page has: the status line, the stage, the message, the toolbar and the sheets.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NAMES } from "../kinds.js";
import type { Playable } from "../rules.js";
import { type SheetParts, Sheets } from "../sheets/sheets.js";
import { newGame } from "../starting.js";
import type { Table } from "../table.js";
import { useTable } from "../use-table.js";
import { clock, plural } from "../words.js";
import { Tool } from "./controls.js";
import { Icon } from "./icon.js";
import { SaveMark } from "./save-mark.js";
import { show } from "./sheet.js";
import { Voice } from "./voice.js";

interface FrameProps<G extends Playable> extends SheetParts {
  readonly table: Table<G>;
  /** These need a game, and are drawn once there is one. */
  readonly Board: () => JSX.Element;
  readonly Panel: () => JSX.Element;
  readonly onHint: () => void;
  /** Shown when there is nothing else to say. */
  readonly tip: string;
  /** A title for what the board shows in place of the game, which the toolbar would then change unseen. */
  readonly aside?: string;
  readonly children?: ComponentChildren;
}

function Timer<G extends Playable>({ table }: { table: Table<G> }): JSX.Element {
  const text = useSignal("");
  const update = (): void => {
    text.value = clock(table.seat.stopwatch.elapsed);
  };
  useEffect(() => {
    update();
    const timer = setInterval(update, 200);
    return () => clearInterval(timer);
  }, [table.revision.value]);
  return (
    <span role="timer" aria-label="Time">
      {text}
    </span>
  );
}

export function Frame<G extends Playable>({
  table,
  Board,
  Panel,
  onHint,
  tip,
  aside,
  children,
  ...parts
}: FrameProps<G>): JSX.Element {
  const game = table.hasGame ? table.game : undefined;
  const isPlaying = game !== undefined && !aside;
  const { undo, redo } = useTable(table, isPlaying, onHint);
  const refusals = table.refusals.value;
  return (
    <main class={`frame ${table.rules.kind}`}>
      <h1 class="unseen">{NAMES[table.rules.kind]}</h1>
      <div class="status">
        <button type="button" class="chip" aria-haspopup="dialog" title="Choose a game" onClick={show("choose")}>
          <span>{aside ?? (game ? table.seat.title : "Choose a game")}</span>
          <Icon name="down" />
        </button>
        <SaveMark />
        {isPlaying && (
          <>
            <span class="moves">{plural(game.moveCount, "move")}</span>
            <Timer table={table} />
          </>
        )}
      </div>
      <div
        class="stage"
        data-shake={table.message.value?.tone === "refusal" ? refusals % 2 : undefined}
        data-won={game?.isWon && !aside}
      >
        {game && <Board />}
      </div>
      <Voice table={table} tip={tip} />
      <div class="panel">{game && <Panel />}</div>
      <fieldset class="toolbar" aria-label="Game">
        <Tool icon="new" label="New game" onClick={() => newGame(table)} />
        <Tool icon="undo" label="Undo" isOff={!isPlaying || !game.canUndo} onClick={undo} />
        <Tool icon="redo" label="Redo" isOff={!isPlaying || !game.canRedo} onClick={redo} />
        <Tool icon="hint" label="Hint" isOff={!isPlaying || game.isWon} onClick={onHint} />
        <Tool icon="more" label="More" isOff={!isPlaying} onClick={show("more")} />
      </fieldset>
      <Sheets table={table} {...parts} />
      {children}
    </main>
  );
}
