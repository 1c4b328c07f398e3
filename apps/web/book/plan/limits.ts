export const LIMITS = {
  /** The bytes of a plan, and of each file that it names. */
  bytes: 20_000_000,
  /** A Japanese font is larger. */
  fontBytes: 50_000_000,
  sections: 200,
  puzzles: 10_000,
  /** The characters of a title, a name or an address. */
  text: 200,
  /** The characters of a phrase in the publisher's words. */
  phrase: 1000,
  /** The characters of the copyright text, and of each of the publisher's own pages. */
  prose: 20_000,
  ownPages: 50,
  /** The shortest and the longest side of the paper. */
  inches: [3, 48],
  mazeSide: 500,
  /** The cells of all the mazes together. */
  mazeCells: 5_000_000,
  fifteenSide: 10,
} as const;
