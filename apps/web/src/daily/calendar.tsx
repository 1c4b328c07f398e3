// Some weeks of one puzzle's dailies. It is one stop for Tab, and the arrow keys move within it.
import { useSignal } from "@preact/signals";
import { addDays } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/ui/icon.js";

const WEEKS = 4;
const DAYS_SHOWN = 7 * WEEKS;

export const STATES = { won: "Won", late: "Won late", begun: "Under way", untouched: "Not played" } as const;
export type DayState = keyof typeof STATES;

const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
const [FULL, MEDIUM] = [format({ dateStyle: "full" }), format({ dateStyle: "medium" })];
const [WEEKDAY, MONTH] = [format({ weekday: "long" }), format({ month: "short" })];

/** From 0 for a Monday. */
const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** The Monday that begins a page, counted back from today's. Whole weeks keep yesterday on view on the first of a month. */
export const firstDayOf = (today: string, page: number): string =>
  addDays(today, 7 - weekdayOf(today) - DAYS_SHOWN * (page + 1));

export const sayWeeks = (first: string): string =>
  MEDIUM.formatRange(new Date(first), new Date(addDays(first, DAYS_SHOWN - 1)));

/** The day that a key leads to, which is never after today. */
export function dayAfterKey(day: string, key: string, today: string): string | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    PageUp: -DAYS_SHOWN,
    PageDown: DAYS_SHOWN,
    Home: -weekdayOf(day),
    End: 6 - weekdayOf(day),
  };
  const step = steps[key];
  return step === undefined ? undefined : [addDays(day, step), today].sort()[0];
}

/** Tells the states apart by shape, as well as by colour. */
export function Mark({ state }: { state: DayState }): JSX.Element | null {
  return state === "untouched" ? null : <Icon name={state === "begun" ? "pause" : "check"} />;
}

interface CalendarProps {
  readonly label: string;
  readonly first: string;
  readonly today: string;
  readonly stateOf: (day: string) => DayState;
  readonly addressOf: (day: string) => string;
  /** Asks for the page before, or with -1 the one after. */
  readonly turnBack: (pages: number) => void;
}

export function Calendar({ label, first, today, stateOf, addressOf, turnBack }: CalendarProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const [cursor, isFollowed] = [useSignal(today), useRef(false)];
  const weeks = Array.from({ length: WEEKS }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => addDays(first, 7 * week + weekday)),
  );
  const shown = weeks.flat().filter((day) => day <= today);
  const stop = shown.includes(cursor.value) ? cursor.value : shown.at(-1);
  useLayoutEffect(() => {
    if (isFollowed.current) table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    isFollowed.current = false;
  });
  const onKey = (event: KeyboardEvent, from: string): void => {
    const day = event.altKey || event.ctrlKey || event.metaKey ? undefined : dayAfterKey(from, event.key, today);
    if (day === undefined) return;
    event.preventDefault();
    if (day === from) return;
    isFollowed.current = true;
    cursor.value = day;
    if (!shown.includes(day)) turnBack(day < first ? 1 : -1);
  };
  const cell = (day: string): JSX.Element => {
    const [date, state] = [new Date(day), stateOf(day)];
    const number = date.getUTCDate();
    const face = (
      <>
        {number}
        {state === "untouched" || day > today ? (
          number === 1 && <small>{MONTH.format(date)}</small>
        ) : (
          <Mark state={state} />
        )}
      </>
    );
    if (day > today) return <span class="day">{face}</span>;
    const name = day === today ? "Today, " : day === addDays(today, -1) ? "Yesterday, " : "";
    return (
      <a
        class="day"
        href={addressOf(day)}
        data-state={state}
        aria-current={day === today ? "date" : undefined}
        aria-label={`${name}${FULL.format(date)}: ${STATES[state].toLowerCase()}`}
        tabIndex={day === stop ? 0 : -1}
        onFocus={() => (cursor.value = day)}
        onKeyDown={(event) => onKey(event, day)}
      >
        {face}
      </a>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid tells screen readers to pass on the arrow keys
    <table ref={table} class="calendar" role="grid" aria-label={label}>
      <thead>
        <tr>
          {weeks[0]
            .map((day) => WEEKDAY.format(new Date(day)))
            .map((name) => (
              <th key={name} abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>
            {week.map((day) => (
              <td key={day}>{cell(day)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
