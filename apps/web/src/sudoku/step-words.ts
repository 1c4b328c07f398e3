import { type AnyTechnique, type Step, squareName, symbolOf } from "@puzzlestack/sudoku";
import { capitalised } from "../shared/ui/words.js";

/** What a step changes, such as "Remove 3 from r1c2, r1c5; 4 from r2c2". */
export function sayEffect({ placements, eliminations }: Step<AnyTechnique>): string {
  const [verb, word, changes] = placements.length > 0 ? ["Put", "in", placements] : ["Remove", "from", eliminations];
  const squaresOf = (digit: number): string[] => changes.filter((at) => at.digit === digit).map(squareName);
  const digits = [...new Set(changes.map(({ digit }) => digit))].sort((one, other) => one - other);
  return `${verb} ${digits.map((digit) => `${symbolOf(digit)} ${word} ${squaresOf(digit).join(", ")}`).join("; ")}`;
}

/** A text that is longer than this tells every branch in full, which an outline does better. */
const LONGEST_SUMMARY = 320;

export function sayStep(step: Step<AnyTechnique>): string {
  const { technique, outline, where, text } = step;
  const isToldInBranches = outline && text.length > LONGEST_SUMMARY;
  return `${capitalised(technique)}. ${isToldInBranches ? `${where} ${sayEffect(step)}, as these branches show.` : text}`;
}
