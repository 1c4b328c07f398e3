import { type Step, squareName, symbolOf } from "@puzzlestack/sudoku";
import { capitalised } from "../../shared/ui/words.js";

/** What a step changes, such as "Remove 3 from r1c2, r1c5; 4 from r2c2". */
export function sayEffect({ placements, eliminations }: Step): string {
  const [verb, word, changes] = placements.length > 0 ? ["Put", "in", placements] : ["Remove", "from", eliminations];
  const squaresOf = (digit: number): string[] => changes.filter((at) => at.digit === digit).map(squareName);
  const digits = [...new Set(changes.map(({ digit }) => digit))].sort((one, other) => one - other);
  return `${verb} ${digits.map((digit) => `${symbolOf(digit)} ${word} ${squaresOf(digit).join(", ")}`).join("; ")}`;
}

/** The text of a step with an outline tells of every branch, which the page lists under these words. */
export function sayStep(step: Step): string {
  const { technique, outline, text } = step;
  if (!outline) return `${capitalised(technique)}. ${text}`;
  const gist = outline.length > 1 ? "One of these cases must hold, and all agree" : "This supposition cannot hold";
  return `${capitalised(technique)}. ${gist}. ${sayEffect(step)}. Open a branch to follow it.`;
}
