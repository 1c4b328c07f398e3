// A daily's result, to send to a friend. It holds nothing of the puzzle or its answer.
import { useSignal } from "@preact/signals";
import type { Daily } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { countsMoves, type Kind, NAMES } from "../storage/kinds.js";
import { dailyWin, type PastWin } from "../storage/wins.js";
import { clock, plural } from "../ui/words.js";

export const dailyAddress = (kind: Kind, { day, level }: Daily): string => `#/${kind}?daily=${day}&level=${level}`;

/** A time is told only if it could have set a best, so a second try has none. */
function sayResult(kind: Kind, { assisted, result }: PastWin): string {
  const moves = result && countsMoves(kind) ? ` and ${plural(result.moves, "move")}` : "";
  return `Solved${result ? ` in ${clock(result.elapsed)}${moves},` : ""} ${assisted ? "with help" : "without help"}`;
}

export const resultText = (kind: Kind, daily: Daily, win: PastWin, site: string): string =>
  [
    `Puzzlestack daily ${NAMES[kind].toLowerCase()}, ${daily.day}, ${daily.level}`,
    sayResult(kind, win),
    site + dailyAddress(kind, daily),
  ].join("\n");

/** By the device's share sheet, or else the clipboard. */
async function send(text: string): Promise<"shared" | "cancelled" | "copied" | "refused"> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

const COPIED_MS = 2500;

export function ShareResult({ kind, daily, win }: { kind: Kind; daily: Daily; win: PastWin }): JSX.Element {
  const outcome = useSignal<Awaited<ReturnType<typeof send>> | undefined>(undefined);
  const text = resultText(kind, daily, win, location.href.split("#")[0]);
  useEffect(() => {
    if (outcome.value !== "copied") return undefined;
    const timer = setTimeout(() => (outcome.value = undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome.value]);
  const share = async (): Promise<void> => {
    outcome.value = await send(text);
  };
  return (
    <>
      <button type="button" class="button share-result" aria-live="polite" onClick={share}>
        {outcome.value === "copied" ? "Copied" : "Share result"}
      </button>
      {outcome.value === "refused" && (
        <label class="stacked result-text">
          The browser would not copy it. Copy it from here.
          <textarea readOnly rows={4} value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}

/** What follows a daily's win. */
export function AfterDaily({ kind, daily }: { kind: Kind; daily: Daily }): JSX.Element {
  const win = dailyWin(kind, daily);
  return (
    <div class="row after-daily">
      {win && <ShareResult kind={kind} daily={daily} win={win} />}
      <a class="button" href="#/daily">
        Calendar
      </a>
    </div>
  );
}
