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
export const MASKS = 0x8000;
/** The state's part that every puzzle has. A word for each record follows, and then one for each layer of a machine. */
export const FIXED_STATE = 1152;

export const UNIT = 0;
/** Data: for each digit of the first square, its partners in the second. */
export const PAIR = 1;
/** Data: A sets of digits. B is 1 for a cage, whose sets are worth guessing among. */
export const SET = 2;
/** The first A squares hold the same digits as the others. */
export const SAME = 3;
/** A is the total, and B the number of groups of peers. Data: each one's size, negative if it is subtracted, and weight. */
export const SUM = 4;
/**
 * A is where its words lie in the state, and B where it marks states, with two words for each. Data: two words for each
 * layer and for their end, of which the first says where it begins; then the transitions. Places count from the record.
 */
export const MACHINE = 5;
/** A says which to call back. */
export const CUSTOM = 6;

/** Units and sets are tracked in 64-bit words. Any further ones still hold, but prune less. */
export const TRACKED = 64;
