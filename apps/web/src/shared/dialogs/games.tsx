import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { resume, revive } from "../session/starting.js";
import { type Stored, savedGames } from "../storage/games.js";
import { remove, write } from "../storage/storage.js";
import { exportGame } from "../storage/transfer.js";
import { Action } from "../ui/sheet.js";
import { Thumbnail } from "../ui/thumbnail.js";
import { clock } from "../ui/words.js";

function Game<G extends Playable>({ session, stored }: { session: Session<G>; stored: Stored }): JSX.Element {
  const { key, text } = stored;
  const record = useMemo(() => revive(session.rules, stored), [stored]);
  const save = typeof record === "string" ? undefined : stored.save;
  const isDeleted = useSignal(false);
  const toggle = (): void => {
    if (isDeleted.value) write(key, text);
    else remove(key);
    isDeleted.value = !isDeleted.value;
  };
  const isCurrent = key === session.record.key;
  return (
    <li>
      {save ? <Thumbnail kind={session.rules.kind} preview={save.preview} /> : <span />}
      <div>
        <strong>{save?.editedTitle ?? save?.title ?? "Set aside"}</strong>
        <p>
          {save
            ? `${isCurrent ? "Playing now" : save.isWon ? "Solved" : new Date(save.updated).toLocaleDateString()} · ${clock(save.elapsed)}`
            : `It cannot be opened, as ${record}`}
        </p>
        <div class="row">
          {save && !isCurrent && !isDeleted.value && (
            <Action label="Continue" onClick={() => resume(session, stored)} />
          )}
          <button
            type="button"
            class="button"
            onClick={() => exportGame(session.rules.kind, save ? JSON.stringify(record) : text)}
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

export function Games<G extends Playable>({ session }: { session: Session<G> }): JSX.Element {
  // A deleted game stays in the list until it is closed, so that it can be restored.
  const games = useMemo(() => savedGames(session.rules.kind), []);
  return (
    <ul class="games">
      {games.map((stored) => (
        <Game key={stored.key} session={session} stored={stored} />
      ))}
    </ul>
  );
}
