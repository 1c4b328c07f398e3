/** A technique belongs to the first family whose pattern its name fits. */
const FAMILIES: Readonly<Record<string, RegExp>> = {
  Singles: /single|last square/,
  "Locked candidates": /pointing|claiming/,
  "Pairs, triples and quads": /(naked|hidden) (pair|triple|quad)/,
  Fish: /\bX-Wing|swordfish|jellyfish|franken/,
  "Patterns of one digit": /skyscraper|kite|turbot|empty rectangle/,
  "Almost locked sets": /ALS|blossom|Sue de Coq|aligned/,
  Wings: /Wing/,
  Uniqueness: /rectangle|unique|BUG/,
  Colouring: /colouring|Medusa/,
  "Forcing chains": /forcing|Nishio|nested/,
  Chains: /chain|cycle|remote pair/,
};

const familyOf = (technique: string): string =>
  Object.keys(FAMILIES).find((family) => FAMILIES[family].test(technique)) ?? "For puzzles with rules";

/** The families come in the order of their first members. */
export function byFamily(techniques: readonly string[]): [family: string, members: string[]][] {
  return [...new Set(techniques.map(familyOf))].map((family) => [
    family,
    techniques.filter((technique) => familyOf(technique) === family),
  ]);
}
