import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { download } from "../download.js";
import type { Playable } from "../rules.js";
import { type Stored, savedGames } from "../saves/games.js";
import { remove, write } from "../saves/storage.js";
import { resume } from "../starting.js";
import type { Table } from "../table.js";
import { Action } from "../ui/sheet.js";
import { Thumbnail } from "../ui/thumbnail.js";
import { clock } from "../words.js";

function Game<G extends Playable>({ table, stored }: { table: Table<G>; stored: Stored }): JSX.Element {
  const { key, text, save, fault } = stored;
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
        <strong>{save?.title ?? "Set aside"}</strong>
        <p>
          {save
            ? `${isCurrent ? "Playing now" : save.isWon ? "Solved" : new Date(save.updated).toLocaleDateString()} · ${clock(save.elapsed)}`
            : `It cannot be opened, as ${fault}`}
        </p>
        <div class="row">
          {save && !isCurrent && !isDeleted.value && <Action label="Continue" onClick={() => resume(table, stored)} />}
          <button
            type="button"
            class="button"
            onClick={() => download(`${table.rules.kind}-game.json`, text, "application/json")}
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
  return (
    <ul class="games">
      {savedGames(table.rules.kind).map((stored) => (
        <Game key={stored.key} table={table} stored={stored} />
      ))}
    </ul>
  );
}
