// The masks of the square in hand, as binary numbers: the digit 1 is the bit on the right.
import { type CandidateBits, squareName, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { seenPuzzle } from "../board/clues.js";
import { hasRules } from "../board/has-rules.js";
import { run } from "./run.js";

export function Bits(): JSX.Element {
  const [{ current }, puzzle] = [run.steppers[0], seenPuzzle.value];
  const digits = Array.from({ length: puzzle.size }, (_, place) => puzzle.size - place);
  const line = (mask: keyof CandidateBits, label: string): JSX.Element => (
    <tr class={mask === "free" ? "free" : undefined}>
      <th scope="row">{label}</th>
      {digits.map((digit) => {
        const bit = current && (current.bits[mask] >> (digit - 1)) & 1;
        const hasFailed = mask === "free" && bit === 1 && !current?.untried.includes(digit);
        return (
          <td key={digit} data-bit={bit}>
            {hasFailed ? <s>{bit}</s> : (bit ?? "–")}
          </td>
        );
      })}
    </tr>
  );
  return (
    <table class="bits" aria-label="Candidate bits">
      <thead>
        <tr>
          <th scope="col">{current ? squareName(current) : "Full"}</th>
          {digits.map((digit) => (
            <th key={digit} scope="col">
              {symbolOf(digit)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {line("row", "In its row")}
        {line("column", "In its column")}
        {puzzle.hasRegions && line("region", puzzle.variant?.regions ? "In its region" : "In its box")}
        {(hasRules(puzzle) || puzzle.marks) && line("rules", "Ruled out")}
        {line("free", "Left free")}
      </tbody>
    </table>
  );
}
