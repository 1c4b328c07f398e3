import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Playable } from "../rules.js";
import { type Stored, savedGames } from "../saves/games.js";
import { remove, write } from "../saves/storage.js";
import { exportGame } from "../saves/transfer.js";
import { resume, revive } from "../starting.js";
import type { Table } from "../table.js";
import { Action } from "../ui/sheet.js";
import { Thumbnail } from "../ui/thumbnail.js";
import { clock } from "../words.js";

function Game<G extends Playable>({ table, stored }: { table: Table<G>; stored: Stored }): JSX.Element {
  const { key, text } = stored;
  const seat = useMemo(() => revive(table.rules, stored), [stored]);
  const save = typeof seat === "string" ? undefined : stored.save;
  const isDeleted = useSignal(false);
  const toggle = (): void => {
    if (isDeleted.value) write(key, text);
    else remove(key);
    isDeleted.value = !isDeleted.value;
  };
  const isCurrent = key === table.seat.key;
  return (
    <li>
      {save ? <Thumbnail kind={table.rules.kind} preview={save.preview} /> : <span />}
      <div>
        <strong>{save?.editedTitle ?? save?.title ?? "Set aside"}</strong>
        <p>
          {save
            ? `${isCurrent ? "Playing now" : save.isWon ? "Solved" : new Date(save.updated).toLocaleDateString()} · ${clock(save.elapsed)}`
            : `It cannot be opened, as ${seat}`}
        </p>
        <div class="row">
          {save && !isCurrent && !isDeleted.value && <Action label="Continue" onClick={() => resume(table, stored)} />}
          <button
            type="button"
            class="button"
            onClick={() => exportGame(table.rules.kind, save ? JSON.stringify(seat) : text)}
          >
            Export
          </button>
          {!isCurrent && (
            <button type="button" class="button" onClick={toggle}>
              {isDeleted.value ? "Restore" : "Delete"}
            </button>
          )}
        </div>
      </div>
    </li>
  );
}

export function Games<G extends Playable>({ table }: { table: Table<G> }): JSX.Element {
  // A deleted game stays in the list until it is closed, so that it can be restored.
  const games = useMemo(() => savedGames(table.rules.kind), []);
  return (
    <ul class="games">
      {games.map((stored) => (
        <Game key={stored.key} table={table} stored={stored} />
      ))}
    </ul>
  );
}
