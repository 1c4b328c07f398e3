// Cuts a failed trial down to the losses that its contradiction rests on, and tells them.
import { countBits } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { capitalised, list, sayDigits, saySquare, sayUnit } from "../words.js";
import type { Clue } from "./clues.js";
import type { Cause, Contradiction, Failure, Loss } from "./trial.js";

/** The losses that matter, in order, each with just the digits that do. */
export function proofOf({ grid, start, losses, contradiction }: Failure): Loss[] {
  const wanted = start.map(() => 0);
  const wantFor = (cause: Cause | Contradiction, square: number, digits: number): void => {
    if (cause.kind === "square") wanted[cause.square] = grid.allDigits;
    else if (cause.kind === "peer") wanted[cause.square] |= ~digits;
    else if (cause.kind === "place") {
      for (const other of grid.units[cause.unit].squares) if (other !== square) wanted[other] |= cause.digit;
    } else if (cause.kind === "clue") {
      const { squares, narrow } = cause.clue;
      const suffices = (masks: readonly number[]): boolean =>
        square < 0 ? narrow(masks).includes(0) : !(narrow(masks)[squares.indexOf(square)] & digits);
      let { masks } = cause;
      squares.forEach((other, at) => {
        for (let gone = start[other] & ~masks[at]; gone !== 0; gone &= gone - 1) {
          const looser = masks.with(at, masks[at] | (gone & -gone));
          if (suffices(looser)) masks = looser;
          else wanted[other] |= gone & -gone;
        }
      });
    }
  };
  wantFor(contradiction, -1, 0);
  const proof: Loss[] = [];
  for (const loss of losses.toReversed()) {
    const digits = loss.digits & wanted[loss.square];
    if (digits === 0) continue;
    proof.push({ ...loss, digits });
    wantFor(loss.cause, loss.square, digits);
  }
  return proof.reverse();
}

/** A sum of innies or outies is not drawn, so it is spelt out. */
const sayClue = ({ rule, label, demand }: Clue): string => (rule === "area" ? `${label} (${demand})` : label);

function sayCause(position: Position, cause: Cause, losses: readonly Loss[], masks: readonly number[]): string {
  const [{ square, digits }] = losses;
  const byFate = new Map<string, string[]>();
  for (const loss of losses) {
    const left = masks[loss.square];
    const isShorter = left !== 0 && countBits(left) <= countBits(loss.digits);
    const fate = isShorter ? sayDigits(left, "or") : `not ${sayDigits(loss.digits, "or")}`;
    byFate.set(fate, [...(byFate.get(fate) ?? []), saySquare(position, loss.square)]);
  }
  const effects = [...byFate]
    .map(([fate, names]) => `${list(names)} ${names.length > 1 ? "are" : "is"} ${fate}`)
    .join(", and ");
  switch (cause.kind) {
    case "supposed":
      return "";
    case "peer":
      return ` With ${sayDigits(digits)} in ${saySquare(position, cause.square)}, ${effects}.`;
    case "place":
      return ` ${capitalised(sayUnit(position, cause.unit))} then has its ${sayDigits(cause.digit)} in ${saySquare(position, square)}.`;
    case "clue":
      return ` By ${sayClue(cause.clue)}, ${effects}.`;
  }
}

function sayContradiction(position: Position, contradiction: Contradiction): string {
  if (contradiction.kind === "square") return `That leaves nothing for ${saySquare(position, contradiction.square)}.`;
  return contradiction.kind === "place"
    ? `That leaves no place for ${sayDigits(contradiction.digit)} in ${sayUnit(position, contradiction.unit)}.`
    : `That breaks ${contradiction.clue.label}, which tells us that ${contradiction.clue.demand}.`;
}

/** A sentence for each cause, from just after the supposition to the contradiction. */
export function sayProof(position: Position, proof: readonly Loss[], contradiction: Contradiction): string {
  const masks = position.masksOf([...position.values.keys()]);
  const sentences = [...new Set(proof.map(({ cause }) => cause))].map((cause) => {
    const losses = proof.filter((loss) => loss.cause === cause);
    for (const { square, digits } of losses) masks[square] &= cause.kind === "place" ? cause.digit : ~digits;
    return sayCause(position, cause, losses, masks);
  });
  return `${sentences.join("")} ${sayContradiction(position, contradiction)}`;
}
