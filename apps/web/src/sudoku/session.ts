import { dailyOptions, VARIANT_TITLES } from "@puzzlestack/sudoku";
import { format, Game, parse } from "@puzzlestack/sudoku/play";
import type { Deal } from "../shared/session/rules.js";
import { Session } from "../shared/session/session.js";
import { offerToScan } from "../shared/session/to-scan.js";
import { capitalised } from "../shared/ui/words.js";
import { Watch } from "../shared/watch/watch.js";
import { Background } from "../shared/workers/background.js";
import { previewSudoku } from "./preview.js";
import { forPlay, generateOptions, namedOptions, type Order } from "./settings.js";
import type { Verdict } from "./solver.js";
import type { Api } from "./worker.js";

export const worker = new Background<Api>("sudoku-worker");

export function sayRating(rating: Verdict): string {
  if (rating.status === "unread-rule")
    return "This puzzle probably has a rule that only its setter's words or solution show, so it can be played but has no hints.";
  if (rating.status === "rated") {
    const grade = rating.scale === "rules" ? "It is" : `Rated ${rating.rating.toFixed(1)},`;
    return `One solution. ${grade} ${rating.level}${rating.hardest ? `: its hardest step is ${rating.hardest}` : ""}.`;
  }
  if (rating.status === "beyond") return "One solution. It is diabolical, and past the techniques that we know.";
  return rating.status === "none" ? "This puzzle has no solution." : "This puzzle has several solutions.";
}

/** The two switches carry over from one game to the next. */
function begin(puzzle: string): Game {
  const { strict = false, smart = false } = session.hasGame ? session.game : {};
  return Object.assign(new Game(parse(puzzle)), { strict, smart });
}

export const ownTitle = (rating?: Verdict): string =>
  `Your puzzle${rating && "level" in rating ? ` · ${capitalised(rating.level)}` : ""}`;

/** For each puzzle brought in this visit, as `format` writes it: its verdict, or that the player still waits for one. */
export const verdicts = new Map<string, Verdict | "awaited">();

export function ownDeal(puzzle: string, rating?: Verdict): Deal<Game> {
  const game = begin(puzzle);
  verdicts.set(format(game.puzzle), rating ?? "awaited");
  return { game, title: ownTitle(rating) };
}

/** The same in whichever order the rules were chosen, since bests are kept under it. */
const nameOfRules = (rules: readonly string[]): string =>
  Object.entries(VARIANT_TITLES)
    .flatMap(([rule, name]) => (rules.includes(rule) ? name : []))
    .join(" + ");

/** A variant's size goes unsaid if it is the usual one, as a phone has little room. */
const titleOf = ({ rules, size, level }: Order): string =>
  [nameOfRules(rules), (rules.length === 0 || size !== 9) && `${size}×${size}`, capitalised(level)]
    .filter(Boolean)
    .join(" · ");

export const session: Session<Game> = new Session<Game>({
  kind: "sudoku",
  example: "1...\n...2\n..3.\n4...",
  revive: Game.fromJSON,
  preview: previewSudoku,
  share: (game) => format(game.puzzle),
  options: namedOptions(forPlay),
  async deal(onProgress, daily) {
    const options = daily ? dailyOptions(daily) : generateOptions();
    const title = titleOf(options);
    const puzzle = await worker.call((api) => api.generate(options), onProgress);
    return { game: begin(puzzle), title, category: title };
  },
  async open(text, index) {
    const opened = await worker.call((api) => api.open(String(text), index));
    if ("fault" in opened) return opened;
    const puzzle = opened.found;
    const rating = await worker.call((api) => api.glance(puzzle));
    const notes = !rating || rating.status === "rated" ? [] : [sayRating(rating)];
    return { ...opened, found: ownDeal(puzzle, rating), notes };
  },
  takeFile: offerToScan,
  cancel: () => worker.stop(),
});

export const watch = new Watch(session, "move");
