// What there is to draw with. A tool that draws a clue is named as the clue's kind.
import { type ClueDescription, type ClueShape, RULES, VARIANT_TITLES } from "@puzzlestack/sudoku";

export interface DrawingTool {
  readonly name: string;
  /** How the squares that are drawn over become a clue. */
  readonly shape: ClueShape | "digits" | "region" | "fog" | "remove";
  readonly how: string;
  /** What the keys add to the clue. */
  readonly takes?: "number" | "digits";
  /** Whether a mark that is drawn again the other way turns round. */
  readonly isDirected?: boolean;
  /** Whether a clue's squares come in groups. */
  readonly hasGroups?: boolean;
  /** For a clue that carries a table, what its rows hold. */
  readonly tableHow?: string;
}

/** Each shape of tool, in the order of the menu, and how it is used unless its rule tells. */
const HOW: Readonly<Record<DrawingTool["shape"], string>> = {
  digits: "Choose a square, then a digit.",
  area: "Drag over its squares, or tap them.",
  region: "Drag over a region's squares, or tap them. The next follows when it is full.",
  line: "Drag from one end, or tap each square in turn.",
  edge: "Drag across an edge, or tap the squares on both sides.",
  corner: "Tap the top left of the four squares.",
  square: "Tap a square to mark it, or to clear it.",
  diagonal: "Drag along a diagonal, or tap two of its squares.",
  lane: "Drag along a row or column, or tap two of its squares.",
  side: "Drag along a row or column, away from the clue's side, or tap two of its squares. Then type the number.",
  fog: "Tap the squares that are clear at the start.",
  remove: "Tap a square to remove the last clue drawn on it.",
};

/** The menu's heading for each shape. */
export const HEADINGS: Readonly<Record<DrawingTool["shape"], string | undefined>> = {
  digits: undefined,
  area: "Cages and areas",
  region: "Cages and areas",
  line: "Lines",
  edge: "Between squares",
  corner: "Between squares",
  square: "In a square",
  diagonal: "Outside the grid",
  lane: "Outside the grid",
  side: "Outside the grid",
  fog: "Other",
  remove: "Other",
};

const toolFor = ({
  title,
  shape,
  how = HOW[shape],
  numbers,
  sides,
  hasGroups,
  tableRows,
}: ClueDescription): DrawingTool => ({
  name: title,
  shape,
  how: tableRows ? `${how} Then give its table.` : how,
  hasGroups,
  tableHow: tableRows,
  takes: numbers && (numbers[1] > 1 ? "digits" : "number"),
  isDirected: sides !== undefined,
});

/** Within a shape, the best known come first. */
const CLUES = [...Object.keys(VARIANT_TITLES), undefined].flatMap((variant) =>
  RULES.clues.filter(({ generated }) => generated?.name === variant),
);

const UNSORTED: Readonly<Record<string, DrawingTool>> = {
  digits: { name: "Digits", shape: "digits", how: HOW.digits },
  region: { name: "Region", shape: "region", how: HOW.region },
  fog: { name: "Fog", shape: "fog", how: HOW.fog },
  remove: { name: "Remove a clue", shape: "remove", how: HOW.remove },
  ...Object.fromEntries(CLUES.map((rule) => [rule.name, toolFor(rule)])),
};

export const TOOLS: Readonly<Record<string, DrawingTool>> = Object.fromEntries(
  Object.keys(HOW).flatMap((shape) => Object.entries(UNSORTED).filter(([, tool]) => tool.shape === shape)),
);
