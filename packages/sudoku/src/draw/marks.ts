import { type Drawing, defineRoles } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { CLUE_RULES, GRID_RULES, RULES } from "../model/rules/list.js";
import type { Sheet } from "../model/rules/pen.js";

// Whoever can draw a rule can then look its roles up. A bundler drops this only with the file, when nothing draws.
for (const { roles = {} } of RULES) defineRoles(roles);

/** Room for the grid's frame, in squares. */
const MARGIN = 1 / 24;

function blankSheet(size: number, clues: Sheet["clues"]): Sheet {
  const taken = new Map<string, Set<number>>();
  return {
    size,
    clues,
    lane(spots) {
      let lane = 0;
      while (spots.some((spot) => taken.get(spot)?.has(lane))) lane++;
      for (const spot of spots) taken.set(spot, (taken.get(spot) ?? new Set<number>()).add(lane));
      return lane;
    },
  };
}

/** The marks of the rules and clues, in a box that holds them and the grid. */
export function drawMarks({ size, variant }: Board): Drawing {
  const { rules = [], clues = [] } = variant ?? {};
  const sheet = blankSheet(size, clues);
  const shapes = [
    ...[...GRID_RULES.values()].flatMap((rule) => (rules.includes(rule.name) && rule.draw?.(size)) || []),
    ...[...CLUE_RULES.values()].flatMap((rule) =>
      clues.filter(({ kind }) => kind === rule.name).flatMap((clue) => rule.draw(clue, sheet)),
    ),
  ];
  // What lies farthest outside the grid is always a number.
  const outside = shapes
    .filter((shape) => shape.kind === "text")
    .filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > size);
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const before = Math.max(MARGIN, ...outside.map((text) => text.size - text[axis]));
    const after = Math.max(MARGIN, ...outside.map((text) => text[axis] + text.size - size));
    return [-before, size + (before + after)];
  });
  return { title: "The puzzle's clues", left, top, width, height, shapes };
}
