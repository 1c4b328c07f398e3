import { signal } from "@preact/signals";
import { Game, generate, type Move, type Square } from "@puzzlestack/fifteen";
import type { JSX } from "preact";

const KEYS: Record<string, Move> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const view = signal({ game: new Game(generate()), message: "" });

export function FifteenPage(): JSX.Element {
  const { game, message } = view.value;
  const show = (next: Game, said = ""): void => {
    view.value = { game: next, message: said };
  };
  const move = (to: Move | Square): void => {
    const result = game.move(to);
    show(game, result.status === "illegal" ? result.reason : "");
  };
  return (
    <>
      <p>
        Goal: {game.goals[0]}. Moves: {game.moveCount}
      </p>
      <div class="board">
        {game.board.tiles.map((tile, index) => (
          <button
            key={tile}
            type="button"
            onKeyDown={({ key }) => KEYS[key] && move(KEYS[key])}
            onClick={() => move({ row: index >> 2, column: index & 3 })}
          >
            {tile || ""}
          </button>
        ))}
      </div>
      <p role="status">{game.isWon ? `Well done! Solved in ${game.moveCount} moves.` : message}</p>
      <button type="button" onClick={() => show(new Game(generate()))}>
        New game
      </button>
      <button
        type="button"
        onClick={() => {
          game.undo();
          show(game);
        }}
      >
        Undo
      </button>
      <button
        type="button"
        onClick={() => {
          game.restart();
          show(game);
        }}
      >
        Start over
      </button>
    </>
  );
}
