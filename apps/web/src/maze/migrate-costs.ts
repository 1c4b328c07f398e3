// Earlier releases kept painted costs beside the games, as drafts that are named for a maze's walls. Each joins the
// puzzles of that maze's saved games, where no Undo takes it away. It waits for as long as there is no such game.
// Every step gives the same record in any tab, and a draft goes last, so the work can be cut short or done twice.
import { effect } from "@preact/signals";
import { Game, type Maze, toText } from "@puzzlestack/maze";
import * as v from "valibot";
import { GameRecord } from "../shared/session/game-record.js";
import type { Deal, Rules } from "../shared/session/rules.js";
import type { Session } from "../shared/session/session.js";
import { resume, resumeCurrent, revive } from "../shared/session/starting.js";
import { attempt } from "../shared/storage/attempt.js";
import { DRAFT, type Save, VERSION } from "../shared/storage/format.js";
import { savedGames, storedAt } from "../shared/storage/games.js";
import { rewrite } from "../shared/storage/merge.js";
import { hashOf } from "../shared/storage/revision.js";
import { keysUnder, read, remove, storageRevision, write } from "../shared/storage/storage.js";
import { notify } from "../shared/ui/notices.js";
import type { Opened } from "../shared/workers/fault.js";
import { costOf, geometryOf } from "./board/geometry.js";
import { ownTitle } from "./new-game/titles.js";

const PREFIX = "draft.costs.";
/** The costs above 1, by cell. */
const PAINTING = v.object({ ...DRAFT.entries, value: v.record(v.string(), v.picklist([1, 2, 3, 4, 5, 6, 7, 8, 9])) });

type Painting = v.InferOutput<typeof PAINTING> & { readonly key: string; readonly text: string };

interface Saved {
  readonly key: string;
  readonly save: Save;
  readonly game: Game;
}

/** The mazes whose games are being written. */
const underWay = new Set<string>();
/** By a save's puzzle, so that a painting which waits does not have the same mazes read at every move. */
const names = new Map<string, string>();

/** The size, and FNV-1a over the walls. */
function nameOf({ rows, columns, cells }: Maze): string {
  let hash = 0x811c9dc5;
  for (const ways of cells) hash = Math.imul(hash ^ ways, 0x01000193);
  return `${rows}x${columns}.${hash >>> 0}`;
}

/** The latest first. One that cannot be read is left as it is. */
function paintingsOf(name: string): Painting[] {
  return keysUnder(`${PREFIX}${name}.`)
    .flatMap((key) => {
      const text = read(key) ?? "";
      const draft: unknown = attempt(() => JSON.parse(text));
      return v.is(PAINTING, draft) ? [{ ...draft, key, text }] : [];
    })
    .sort((one, other) => other.updated - one.updated || (one.key < other.key ? -1 : 1));
}

function gamesOf(rules: Rules<Game>, name: string): Saved[] {
  const rows = name.slice(0, name.indexOf("x"));
  return savedGames("maze").flatMap((stored) => {
    const { key, save } = stored;
    // A maze's text begins with its size, which spares the reading of most others.
    if (!save?.game.puzzle.slice(0, 60).split(/\D/).includes(rows)) return [];
    if (names.has(save.game.puzzle) && names.get(save.game.puzzle) !== name) return [];
    const record = revive(rules, stored, stored);
    if (typeof record === "string") return [];
    names.set(save.game.puzzle, nameOf(record.game.puzzle));
    return names.get(save.game.puzzle) === name ? [{ key, save, game: record.game }] : [];
  });
}

const paintedText = (maze: Maze, { value }: Painting): string =>
  toText({ ...maze, costs: new Float64Array(maze.cells.length).map((_, cell) => value[cell] ?? 1) });

/** A cell that the player has opened has no cost in the puzzle, so a move gives it one. */
function paintedGame({ game }: Saved, painting: Painting): ReturnType<Game["toJSON"]> {
  const saved = { ...game.toJSON(), puzzle: paintedText(game.puzzle, painting) };
  const { board } = Game.fromJSON(saved);
  const edits = Object.entries(painting.value).flatMap(([cell, cost]) => {
    const square = { row: Math.floor(Number(cell) / board.columns), column: Number(cell) % board.columns };
    return geometryOf(board).hasFloor(square) && costOf(board, square) !== cost
      ? [{ kind: "cost", square, cost } as const]
      : [];
  });
  const { moves, cursor } = saved;
  return {
    ...saved,
    moves: [...moves.slice(0, cursor), ...edits, ...moves.slice(cursor)],
    cursor: cursor + edits.length,
  };
}

const hasNoCosts = ({ game }: Saved): boolean =>
  !game.puzzle.costs && !game.toJSON().moves.some((move) => typeof move !== "string" && move.kind === "cost");

/** The latest painting joins the games that have no costs. Any other becomes a game of its own, unless one has it. */
function join(rules: Rules<Game>, name: string, onChange: (keys: ReadonlySet<string>) => void): void {
  const paintings = paintingsOf(name);
  const games = paintings.length > 0 ? gamesOf(rules, name) : [];
  if (games.length === 0) return;
  const changed = new Set<string>();
  let waiting = 1;
  const finish = (): void => {
    if (--waiting > 0) return;
    for (const { key, text } of paintings) if (read(key) === text) remove(key);
    underWay.delete(name);
    onChange(changed);
  };
  const awaited = (): (() => void) => {
    waiting++;
    return finish;
  };
  underWay.add(name);
  // A blank painting has nothing to bring, and nor has the repeat of a later one.
  const seen = new Set(["{}"]);
  for (const painting of paintings) {
    if (seen.has(JSON.stringify(painting.value))) continue;
    seen.add(JSON.stringify(painting.value));
    const takers = painting === paintings[0] ? games.filter(hasNoCosts) : [];
    for (const { key } of takers) changed.add(key);
    for (const taker of takers) {
      const save = { ...taker.save, version: VERSION, game: paintedGame(taker, painting), disposable: undefined };
      rewrite(taker.key, JSON.stringify(save), changed, awaited());
    }
    if (takers.length > 0) continue;
    const holder = games.find(({ game }) => toText(game.puzzle) === paintedText(game.puzzle, painting));
    const puzzle = paintedText(games[0].game.puzzle, painting);
    const own = new GameRecord(rules, { game: new Game(puzzle), title: ownTitle(games[0].game.puzzle) });
    // It is not the one to resume.
    const updated = Math.max(0, games[0].save.updated - 1);
    // What holds it may itself be waiting for room.
    if (holder) write(holder.key, read(holder.key), awaited());
    else write(`game.maze.costs-${hashOf(puzzle)}`, JSON.stringify({ ...own.toJSON(), updated }), awaited());
  }
  onChange(changed);
  finish();
}

/** Looks for costs to bring along whenever the records change: at the start, after an import, and at a new game. */
export function migrateCosts(session: Session<Game>): void {
  const follow = (changed: ReadonlySet<string>): void => {
    if (!session.hasGame || !changed.has(session.record.key)) return;
    const before = session.record;
    resumeCurrent(session);
    if (session.record !== before) notify("game", "The costs that you painted on this maze are now a part of it.");
  };
  const joinAll = (): void => {
    const waiting = keysUnder(PREFIX).map((key) => key.slice(PREFIX.length).split(".", 2).join("."));
    for (const name of new Set(waiting)) if (!underWay.has(name)) join(session.rules, name, follow);
  };
  effect(() => {
    void storageRevision.value;
    // The change in hand ends first, and at the start so does the taking up of what closed pages left.
    const timer = setTimeout(joinAll);
    return () => clearTimeout(timer);
  });
}

/** A link or file that was painted on holds no costs itself, so its notice leads to the saved game that has them. */
export function pointToCosts(session: Session<Game>, opened: Opened<Deal<Game>>): Opened<Deal<Game>> {
  if ("fault" in opened || opened.found.game.puzzle.costs) return opened;
  // Costs are written below the walls.
  const start = `${toText(opened.found.game.puzzle).trimEnd()}\ncost`;
  const painted = savedGames("maze").find(({ save }) => save?.game.puzzle.startsWith(start));
  if (!painted) return opened;
  return {
    ...opened,
    notes: ["A saved game has this maze with costs.", ...opened.notes],
    actions: { ...opened.actions, "Open that one": () => resume(session, storedAt(painted.key) ?? painted) },
  };
}
