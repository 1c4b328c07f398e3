// The kernel compiles this file too.

/** The positions expanded together. More would overlap better, but are work lost when an early one leads to the goal. */
export const BATCH = 32;
export const MOST_CHILDREN = 4 * BATCH;

/** Room for the hardest board of 16 squares, an 8x2 that takes 140 moves. The kernel's paths hold up to 192. */
export const LONGEST_SOLUTION = 160;
