// What there is to draw with. A tool that draws a clue is named as the clue's kind.
export interface DrawingTool {
  readonly name: string;
  /** How the squares that are drawn over become a clue. */
  readonly shape: "digits" | "region" | "area" | "line" | "edge" | "square" | "corner" | "diagonal" | "lane" | "remove";
  readonly how: string;
  /** What the keys add to the clue. */
  readonly takes?: "number" | "digits";
}

const line = (name: string, from: string): DrawingTool => ({
  name,
  shape: "line",
  how: `Drag from ${from}, or tap each square in turn.`,
});
const edge = (name: string, how = "Drag across an edge, or tap the squares on both sides."): DrawingTool => ({
  name,
  shape: "edge",
  how,
});
const parity = (name: string): DrawingTool => ({
  name,
  shape: "square",
  how: "Tap a square to mark it, or to clear it.",
});

export const TOOLS: Readonly<Record<string, DrawingTool>> = {
  digits: { name: "Digits", shape: "digits", how: "Choose a square, then a digit." },
  cage: {
    name: "Cage",
    shape: "area",
    takes: "number",
    how: "Drag over a cage's squares, or tap them. Then type its sum.",
  },
  region: {
    name: "Region",
    shape: "region",
    how: "Drag over a region's squares, or tap them. The next follows when it is full.",
  },
  thermo: line("Thermo", "the bulb"),
  arrow: line("Arrow", "the circle"),
  whisper: {
    ...line("Whisper", "one end"),
    takes: "number",
    how: "Drag or tap along the line. Type its gap, unless that is 5.",
  },
  renban: line("Renban", "one end"),
  palindrome: line("Palindrome", "one end"),
  between: line("Between", "one circle to the other"),
  white: edge("White dot"),
  black: edge("Black dot"),
  x: edge("X"),
  v: edge("V"),
  greater: edge("Greater", "Drag from the larger square to the smaller, or tap them in turn."),
  even: parity("Even"),
  odd: parity("Odd"),
  quad: {
    name: "Quad",
    shape: "corner",
    takes: "digits",
    how: "Tap the top left of the four squares. Then type their digits.",
  },
  "little-killer": {
    name: "Little killer",
    shape: "diagonal",
    takes: "number",
    how: "Drag along a diagonal, or tap two of its squares. Then type its sum.",
  },
  sandwich: {
    name: "Sandwich",
    shape: "lane",
    takes: "number",
    how: "Drag along a row or column, or tap two of its squares. Then type its sum.",
  },
  remove: { name: "Remove a clue", shape: "remove", how: "Tap a square to remove the last clue drawn on it." },
};
