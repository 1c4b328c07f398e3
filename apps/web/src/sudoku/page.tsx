import { signal } from "@preact/signals";
import { Game, SAMPLES, type Square, squareName, survey } from "@puzzlestack/sudoku";
import type { JSX } from "preact";

const SWITCHES = {
  legal: "Show legal moves",
  constrained: "Show constrained squares",
  smart: "Smart legal moves",
  strict: "Strict",
};
const view = signal({ games: [new Game(SAMPLES[Math.floor(Math.random() * SAMPLES.length)])], shown: 0, message: "" });
const on = signal<Record<string, boolean>>({});

export function SudokuPage(): JSX.Element {
  const { games, shown, message } = view.value;
  const game = Object.assign(games[shown], { strict: !!on.value.strict, smart: !!on.value.smart });
  const { legalMoves } = survey(game.board, game);
  const enter = (square: Square, key: string): void => {
    if (!/^(\d|Backspace)$/.test(key)) return;
    const result = game.move({ kind: "enter", ...square, digit: Number(key) || 0 });
    view.value = { games, shown, message: result.status === "illegal" ? result.reason : "" };
  };
  return (
    <>
      <div class="board sudoku">
        {game.board.values.map((digit, index) => {
          const square = { row: Math.floor(index / 9), column: index % 9 };
          const legal = legalMoves[index];
          const isDead = !digit && legal.length === 0;
          const isShaded = (Math.floor(square.row / 3) + Math.floor(square.column / 3)) % 2 === 1;
          const look = [
            isShaded && "shaded",
            isDead && "dead",
            on.value.constrained && legal.length === 1 && "constrained",
          ];
          return (
            <button
              key={squareName(square)}
              type="button"
              aria-label={squareName(square)}
              class={look.filter(Boolean).join(" ")}
              onKeyDown={({ key }) => enter(square, key)}
            >
              {digit || (isDead ? "×" : on.value.legal && <small>{legal.join("")}</small>)}
            </button>
          );
        })}
      </div>
      <p role="status">{game.isWon ? `Well done! Solved in ${game.moveCount} moves.` : message}</p>
      {Object.entries(SWITCHES).map(([name, label]) => (
        <label key={name}>
          <input
            type="checkbox"
            onChange={() => {
              on.value = { ...on.value, [name]: !on.value[name] };
            }}
          />
          {label}
        </label>
      ))}
      <button
        type="button"
        onClick={() => {
          view.value = { games: [...games, game.copy()], shown: games.length, message: "" };
        }}
      >
        Copy board
      </button>
      {[...games.keys()].map((index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === shown}
          onClick={() => {
            view.value = { games, shown: index, message: "" };
          }}
        >
          Board {index + 1}
        </button>
      ))}
    </>
  );
}
