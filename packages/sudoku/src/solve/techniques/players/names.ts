/** The name of a technique that players know, and that ratings do not use. Later releases may add names. */
export type PlayerTechnique =
  | `${"finned" | "sashimi"} ${"X-Wing" | "swordfish" | "jellyfish"}`
  | "franken fish"
  | "empty rectangle"
  | "W-Wing"
  | "remote pair"
  | "simple colouring"
  | "multi-colouring"
  | "3D Medusa"
  | "grouped chain"
  | "hidden rectangle"
  | "avoidable rectangle"
  | "Sue de Coq"
  | "aligned triplet exclusion"
  | "ALS-XZ"
  | "ALS-XY-Wing"
  | "ALS chain"
  | "death blossom";
