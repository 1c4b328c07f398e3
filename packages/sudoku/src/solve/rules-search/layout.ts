/*
 * The memory of the search in kernel/rules/, which compiles this file too. Addresses are in bytes.
 *
 *   0         tables that the kernel makes for itself
 *   MASKS     the state, which a guess saves whole: a 16-bit mask a square, and what follows from those
 *   program   32-bit words: where each record begins, then the records, units first
 *   sight     the grid's own table of peers
 *   free      which records watch each square, and then the stack of saved states
 *
 * A record is: kind, number of squares, two words A and B, the squares, and its data.
 */
export const SOLUTION = 0x7000;
/** Where a custom record's masks are handed out and taken back. */
export const EXCHANGE = 0x7200;
/** For each square, the digits that it has had in a solution. */
export const SEEN = 0x7400;
/** For each square, 16 masks: the class that each digit is guessed with, or 0 where digits are guessed alone. */
export const CLASSES = 0x8000;
export const MASKS = 0xa000;
/** The state's part that every puzzle has. A word for each record follows, and then one for each layer of a machine. */
export const FIXED_STATE = 1152;

export const UNIT = 0;
/** Data: for each digit of the first square, its partners in the second. */
export const PAIR = 1;
/** Data: A sets of digits. B is 1 for a cage, whose sets are worth guessing among. */
export const SET = 2;
/** The first A squares hold the same digits as the others. It does not count them. */
export const LEFTOVERS = 3;
/** A is the total, and B the number of groups of peers. Data: each one's size, negative if it is subtracted, and weight. */
export const SUM = 4;
/** Both halves hold each digit as often. The first has A of the B groups of peers. Data: where each group ends. */
export const SAME = 5;
/**
 * A is where its words lie in the state, and B where it marks states, with two words for each. Data: for each layer,
 * where it begins and a spare word; where the last ends, and 1 if a square comes twice; then the transitions. These
 * places count from the record.
 */
export const MACHINE = 6;
/** A says which to call back. */
export const CUSTOM = 7;

/** Units and sets are tracked in 64-bit words. Any further ones still hold, but prune less. */
export const TRACKED = 64;
