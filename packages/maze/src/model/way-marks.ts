// The symbols with which people draw a way in a maze.

const ARROWS = /[<>^v←↑→↓]/g;
const RINGS = /[o•·]/g;
const DOTS = /\./g;

/** Whether there are two or more. With as many in the top line, the symbol is one of the walls. */
function isTrail(lines: readonly string[], symbol: RegExp): boolean {
  const countIn = (line: string): number => line.match(symbol)?.length ?? 0;
  let count = 0;
  return (
    countIn(lines[0]) < 2 &&
    lines.some((line) => {
      count += countIn(line);
      return count > 1;
    })
  );
}

/** A drawing with its way marked `*`, however that was drawn, or nothing if it has none. */
export function withStars(lines: readonly string[]): readonly string[] | undefined {
  if (lines.some((line) => line.includes("*"))) return lines;
  // Pac-Man's dots are his food.
  if (lines.some((line) => line.includes("P"))) return undefined;
  // Dots are the floor itself, unless some floor is blank.
  const symbols = lines.some((line) => line.trim().includes(" ")) ? [ARROWS, RINGS, DOTS] : [ARROWS, RINGS];
  const symbol = symbols.find((each) => isTrail(lines, each));
  return symbol && lines.map((line) => line.replace(symbol, "*"));
}
