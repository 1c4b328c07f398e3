/** What is said when no step is left. */
export const ENDINGS = {
  solved: "The puzzle is solved.",
  none: "This puzzle has no solution.",
  multiple: "This puzzle has several solutions, and logic cannot choose between them from here.",
  beyond: "The next step is past the techniques that we know.",
} as const;
