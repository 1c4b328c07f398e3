// The programs in this folder are written against version 0.1.0. They are type-checked and never run.
// If one stops compiling, so does somebody's program: mend the package, not the program.

/** Whether a union has just these members, as an exhaustive `switch` on it needs. */
export type Exactly<Union, Members> = [Union, Members] extends [Members, Union] ? true : false;
