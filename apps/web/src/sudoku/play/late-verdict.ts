// A puzzle that is played before its verdict is in is rated meanwhile, by a worker that keeps no hint waiting.
import { computed, untracked, useSignalEffect } from "@preact/signals";
import { format, type Game } from "@puzzlestack/sudoku/play";
import type { GameRecord } from "../../shared/session/game-record.js";
import { Background } from "../../shared/workers/background.js";
import { draft } from "../editor/draft.js";
import { ownTitle, sayRating, session, verdicts, watch } from "../session.js";
import type { Api } from "../worker.js";

const rater = new Background<Api>("sudoku-worker");
const unrated = computed(() => (session.hasGame && session.record.title === ownTitle() ? session.record : undefined));
const unsaid = session.until<string>("game");

async function rate(record: GameRecord<Game>): Promise<void> {
  const puzzle = format(record.game.puzzle);
  const known = verdicts.get(puzzle);
  // Without a verdict the game goes on, and a hint would report the same failure.
  const verdict =
    typeof known === "object" ? known : await rater.call((api) => api.verdict(puzzle)).catch(() => undefined);
  if (!verdict || record !== session.record) return;
  rater.stop();
  verdicts.set(puzzle, verdict);
  const title = ownTitle(verdict);
  // A saved game that has no level to gain had its verdict when it was opened.
  if (known === "awaited" || (!known && title !== record.title)) unsaid.value = sayRating(verdict);
  if (title === record.title) return;
  record.amend({ title });
  record.saveTime();
}

export function useLateVerdict(): void {
  useSignalEffect(() => {
    const record = unrated.value;
    if (record) void untracked(() => rate(record));
    return () => rater.stop();
  });
  // It waits its turn, behind a hint or whatever stands in place of the game.
  useSignalEffect(() => {
    if (!unsaid.value || session.messages.current.value || draft.value || watch.isOpen) return;
    session.messages.show({ text: unsaid.value });
    unsaid.value = undefined;
  });
}
