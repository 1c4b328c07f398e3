import type { AnyTechnique } from "../rules/names.js";
import type { Finder } from "../step.js";

/** A technique off the ladder, or more forms of one that is on it. */
export interface Entry {
  readonly name: AnyTechnique;
  /** Its other names. Letter case, spaces, punctuation and the spelling of "colour" need none. */
  readonly aliases: readonly string[];
  /** Where it stands among the ladder's techniques. A step that has no rating of its own takes this one. */
  readonly rating: number;
  /** Yields all its steps, whether or not there is an easier one. */
  readonly find: Finder;
  /** A chain of any length is tried after every pattern. */
  readonly isChain?: boolean;
}
