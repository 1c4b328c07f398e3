// The model: the pieces of work that a person has made, and whether stored or exported entries still hold them.
// A piece is a game `{ kind, puzzle, moves }`, a `{ sketch }`, a typed `{ text }`, or the `{ key }` of a win or a lesson done.
// A painted cost is one of a game's moves.

export const idOf = (piece) => JSON.stringify(piece);

const gameIn = ({ kind, game }, end) => ({ kind, puzzle: game.puzzle, moves: game.moves.slice(0, end).map(idOf) });

/** The work in a save. Moves that are undone are none, and a dealt game may be pruned if it is won or untouched. */
export function workIn(save) {
  const isOwn = (save.editedTitle ?? save.title).startsWith("Your");
  return isOwn || (save.game.cursor > 0 && !save.isWon) ? gameIn(save, save.game.cursor) : undefined;
}

export const holds = (save, { kind, puzzle, moves }) =>
  save.kind === kind && save.game.puzzle === puzzle && moves.every((move, at) => move === idOf(save.game.moves[at]));

const savesIn = (entries) => entries.filter(([key]) => key.startsWith("game.")).map(([, text]) => JSON.parse(text));

/** The pieces that can be told from the entries alone. */
export const workAmong = (entries) => [
  ...savesIn(entries).flatMap((save) => workIn(save) ?? []),
  ...entries.filter(([key]) => /^(win|lesson)\./.test(key)).map(([key]) => ({ key })),
];

export function missingFrom(entries, pieces) {
  const saves = savesIn(entries);
  const isWritten = (text) => entries.some(([, entry]) => entry.includes(text));
  return pieces.filter((piece) => {
    if (piece.moves) return !saves.some((save) => holds(save, piece));
    if (piece.key) return !entries.some(([key]) => key === piece.key);
    return !isWritten(piece.text ?? idOf(piece.sketch));
  });
}

export function describe(piece) {
  if (piece.moves) return `a ${piece.kind} game of ${piece.moves.length} moves, ${idOf(piece.puzzle.slice(0, 40))}`;
  if (piece.key) return `the record ${piece.key}`;
  return piece.sketch ? `the sketch ${piece.sketch.join("")}` : `the typed ${idOf(piece.text)}`;
}

/** All the work that has been made and not given up. */
export class Work {
  #pieces = new Map();

  get pieces() {
    return [...this.#pieces.values()];
  }

  add(...pieces) {
    for (const piece of pieces) if (piece) this.#pieces.set(idOf(piece), piece);
  }

  giveUp(isMeant) {
    for (const [id, piece] of this.#pieces) if (isMeant(piece)) this.#pieces.delete(id);
  }
}
