import type { JSX } from "preact";
import { bests } from "../storage/bests.js";
import type { Kind } from "../storage/kinds.js";
import { clock } from "../ui/words.js";

export function Bests({ kind }: { kind: Kind }): JSX.Element {
  const all = bests(kind);
  if (all.length === 0)
    return <p>Win a new or a daily game, and your best time appears here. Games with help are kept apart.</p>;
  return (
    <>
      {[false, true].map((assisted) => {
        const rows = all.filter((best) => best.assisted === assisted);
        const caption = assisted ? "With help" : "On your own";
        return (
          rows.length > 0 && (
            <table key={caption}>
              <caption>{caption}</caption>
              <thead>
                <tr>
                  <th>Game</th>
                  <th>Best time</th>
                  <th>Fewest moves</th>
                  <th>Wins</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ category, elapsed, moves, wins }) => (
                  <tr key={category}>
                    <td>{category}</td>
                    <td>{clock(elapsed)}</td>
                    <td>{moves}</td>
                    <td>{wins}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        );
      })}
    </>
  );
}
