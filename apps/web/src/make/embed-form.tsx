// The form that gives the HTML for a puzzle on another site, beside that puzzle as it will look.
import { type Signal, useSignal } from "@preact/signals";
import { DAILY_LEVELS, dayOf, isDay } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { Copyable } from "../shared/dialogs/share.js";
import { THEMES } from "../shared/session/address.js";
import { KINDS } from "../shared/storage/kinds.js";
import { setting } from "../shared/storage/setting.js";
import { chosen, Segments, Select } from "../shared/ui/controls.js";
import { type Choices, embedAddress, FRAME, snippetOf } from "./snippet.js";

const SOURCES = ["today", "day", "own"] as const;
const SOURCE_NAMES = { today: "A new one each day", day: "That of one day", own: "One of my own" };
const THEME_NAMES = { system: "As the reader's device", light: "Light", dark: "Dark" };
/** The preview loads a whole page, so it waits for a pause in the typing. */
const PAUSE_MS = 400;

const kind = setting("embed.kind", v.picklist(KINDS), "sudoku");
const source = setting("embed.source", v.picklist(SOURCES), "today");
const day = setting("embed.day", v.string(), dayOf(new Date()));
const level = setting("embed.level", v.picklist(DAILY_LEVELS), "medium");
const series = setting("embed.series", v.string(), "");
const puzzle = setting("embed.puzzle", v.string(), "");
const accent = setting("embed.accent", v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/)), "#0f6562");
const theme = setting("embed.theme", v.picklist(THEMES), "light");

const typed = (
  state: Signal<string>,
): { value: string; onInput(event: { currentTarget: { value: string } }): void } => ({
  value: state.value,
  onInput({ currentTarget }) {
    state.value = currentTarget.value;
  },
});

/** What the form says, or what it still lacks. */
function readChoices(): Choices | string {
  const look = { kind: kind.value, accent: accent.value, theme: theme.value };
  if (source.value === "own")
    return puzzle.value.trim() ? { ...look, game: { puzzle: puzzle.value } } : "Type or paste your puzzle.";
  if (source.value === "day" && !isDay(day.value)) return "Choose a day.";
  const daily = source.value === "day" ? day.value : "today";
  return { ...look, game: { daily, level: level.value, series: series.value.trim() } };
}

function Preview({ address }: { address: string }): JSX.Element {
  const shown = useSignal(address);
  useEffect(() => {
    const timer = setTimeout(() => (shown.value = address), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  // A new frame, since each change to an old one's address is one more step for Back.
  return <iframe key={shown.value} src={shown.value} title="Preview" {...FRAME} />;
}

export function EmbedForm(): JSX.Element {
  const [site, choices] = [location.href.split("#")[0], readChoices()];
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <div class="embed-form">
      <div class="stacked">
        <Segments label="Puzzle" choices={KINDS} {...chosen(kind)} />
        <Select label="Which puzzle" choices={SOURCES} name={(each) => SOURCE_NAMES[each]} {...chosen(source)} />
        {source.value === "day" && (
          <label class="field">
            Day
            <input type="date" {...typed(day)} />
          </label>
        )}
        {source.value === "own" ? (
          <label class="stacked">
            Your puzzle, as text
            <textarea rows={6} spellcheck={false} wrap="off" {...typed(puzzle)} />
          </label>
        ) : (
          <>
            <Select label="Level" choices={DAILY_LEVELS} {...chosen(level)} />
            <label class="field">
              <span>
                Series
                <small>Each has its own puzzles.</small>
              </span>
              <input type="text" aria-label="Series" {...typed(series)} />
            </label>
          </>
        )}
        <label class="field">
          <span>
            Accent colour
            <small>It is adjusted if it would be hard to read.</small>
          </span>
          <input type="color" aria-label="Accent colour" {...typed(accent)} />
        </label>
        <Select label="Theme" choices={THEMES} name={(each) => THEME_NAMES[each]} {...chosen(theme)} />
        {typeof choices === "string" ? (
          <p role="status">{choices}</p>
        ) : (
          <Copyable key={snippetOf(site, choices)} label="Snippet" text={snippetOf(site, choices)} />
        )}
        {isLocal && <p>This address works only on your computer. For your readers, use this form on a hosted copy.</p>}
      </div>
      {typeof choices !== "string" && <Preview address={embedAddress(site, choices)} />}
    </div>
  );
}
