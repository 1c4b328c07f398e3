import { useSignal } from "@preact/signals";
import { DAILY_LEVELS, type DailyLevel, dayOf } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { keepSolvedDailies } from "../fifteen/speed/won-dailies.js";
import type { Api } from "../fifteen/worker.js";
import { dailyOf } from "../shared/daily/daily.js";
import { dailyAddress, ShareResult } from "../shared/daily/result.js";
import { useKnownParameters } from "../shared/session/route.js";
import { savedGames } from "../shared/storage/games.js";
import { KINDS, type Kind, NAMES } from "../shared/storage/kinds.js";
import { setting } from "../shared/storage/setting.js";
import { storageRevision } from "../shared/storage/storage.js";
import { keepSavedWins, type PastWin, pastWins } from "../shared/storage/wins.js";
import { chosen, IconButton, Segments } from "../shared/ui/controls.js";
import { useWindowEvent } from "../shared/ui/events.js";
import { Notices } from "../shared/ui/notices.js";
import { clock, plural } from "../shared/ui/words.js";
import { Background } from "../shared/workers/background.js";
import { Calendar, type DayState, firstDayOf, Mark, STATES, sayWeeks } from "./calendar.js";
import { isOnTime, type Streak, streakOf } from "./streak.js";

const chosenLevel = setting<DailyLevel>("daily.level", v.picklist(DAILY_LEVELS), "medium");

const LOOK_MS = 5000;

/** It looks again and again, since a timer set for midnight misses sleep and a change of time zone. */
function useToday(): string {
  const today = useSignal(dayOf(new Date()));
  const look = (): void => {
    today.value = dayOf(new Date());
  };
  useWindowEvent("visibilitychange", look);
  useEffect(() => {
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return today.value;
}

/** Enters the wins that only saved games and fifteen's history tell of. */
function useStoredWins(): void {
  useEffect(() => {
    const dealer = new Background<Api>("fifteen-worker");
    for (const kind of KINDS) keepSavedWins(kind);
    keepSolvedDailies((options) => dealer.call((api) => api.generate(options)))
      // The solves stay, and the next visit tries again.
      .catch(() => {})
      .finally(() => dealer.stop());
    return () => dealer.stop();
  }, []);
}

function sayNext({ current, longest, wants }: Streak): string {
  const record = longest > current ? ` Your longest is ${plural(longest, "day")}.` : "";
  if (wants === "yesterday") return `Win one of yesterday's today to keep it.${record}`;
  if (wants === "today") return `Win one of today's to ${current > 0 ? "add to it" : "begin one"}.${record}`;
  return `Today is done.${record}`;
}

const sayToday = ({ result, assisted }: PastWin): string =>
  `${result ? clock(result.elapsed) : "Won"}${assisted ? " with help" : " today"}`;

interface CardProps {
  readonly kind: Kind;
  readonly wins: readonly PastWin[];
  readonly today: string;
  readonly first: string;
  readonly turnBack: (pages: number) => void;
}

function Card({ kind, wins, ...weeks }: CardProps): JSX.Element {
  const level = chosenLevel.value;
  const won = new Map(wins.flatMap((win) => (win.daily?.level === level ? [[win.daily.day, win] as const] : [])));
  const begun = savedGames(kind).flatMap(({ save }) => {
    const daily = save && !save.editedTitle && save.game.moves.length > 0 ? dailyOf(save.title) : undefined;
    return daily?.level === level ? daily.day : [];
  });
  const stateOf = (day: string): DayState => {
    const win = won.get(day);
    if (win) return isOnTime(win) ? "won" : "late";
    return begun.includes(day) ? "begun" : "untouched";
  };
  const [daily, win] = [{ day: weeks.today, level }, won.get(weeks.today)];
  const verb = begun.includes(daily.day) ? "Continue" : "Play";
  return (
    <section class="daily-card" aria-labelledby={`daily-${kind}`}>
      <header>
        <div>
          <h2 id={`daily-${kind}`}>{NAMES[kind]}</h2>
          {win && <p>{sayToday(win)}</p>}
        </div>
        {win ? (
          <ShareResult key={level} kind={kind} daily={daily} win={win} />
        ) : (
          <a class="button primary" href={dailyAddress(kind, daily)} aria-label={`${verb} today's ${kind}`}>
            {verb} today's
          </a>
        )}
      </header>
      <Calendar
        label={`${NAMES[kind]}, ${level}`}
        stateOf={stateOf}
        addressOf={(day) => dailyAddress(kind, { day, level })}
        {...weeks}
      />
    </section>
  );
}

export function Page(): JSX.Element {
  const [today, page] = [useToday(), useSignal(0)];
  useStoredWins();
  useKnownParameters("daily");
  void storageRevision.value;
  const wins = KINDS.map(pastWins);
  const [streak, first] = [streakOf(wins.flat(), today), firstDayOf(today, page.value)];
  const turnBack = (pages: number): void => {
    page.value += pages;
  };
  return (
    <main class="daily">
      <h1>Daily puzzles</h1>
      <Notices />
      <p class="streak">
        <strong>{streak.current > 0 ? `${streak.current}-day streak.` : "No streak."}</strong> {sayNext(streak)}
      </p>
      <div class="daily-choices">
        <Segments label="Level" choices={DAILY_LEVELS} {...chosen(chosenLevel)} />
        <div class="weeks">
          <IconButton icon="left" label="Earlier weeks" onClick={() => turnBack(1)} />
          <span aria-live="polite">{sayWeeks(first)}</span>
          <IconButton icon="right" label="Later weeks" isOff={page.value === 0} onClick={() => turnBack(-1)} />
        </div>
      </div>
      <div class="daily-cards">
        {KINDS.map((kind, index) => (
          <Card key={kind} kind={kind} wins={wins[index]} today={today} first={first} turnBack={turnBack} />
        ))}
      </div>
      <ul class="day-key" aria-label="Key">
        {(["won", "late", "begun"] as const).map((state) => (
          <li key={state}>
            <span class="day" data-state={state}>
              <Mark state={state} />
            </span>
            {STATES[state]}
          </li>
        ))}
      </ul>
      <p class="streak-rule">
        A day joins your streak when you win any of its puzzles, at any level, with help or without, by the end of the
        next day. Days follow this device's clock.
      </p>
    </main>
  );
}
