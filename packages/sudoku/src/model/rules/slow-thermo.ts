import { GREY } from "@puzzlestack/stack/puzzle";
import { centreOf, disc, lineThrough } from "./pen.js";
import { type ClueRule, eachStep, line, type Relation, stepPairs } from "./rule.js";

const neverFalls: Relation = (first, second) => first <= second;

const RIM = { stroke: "#4fa9a2", cap: "round", isUnderGrid: true, dark: { stroke: "#3f837e" } } as const;
const CORE = { stroke: "#e4f5f3", cap: "round", isUnderGrid: true, dark: { stroke: "#1f3b3c" } } as const;
const [TUBE, BULB] = [0.24, 0.36];

export const slowThermo: ClueRule = line({
  name: "slow-thermo",
  title: "Slow thermo",
  noun: "slow thermometer",
  ends: ["the bulb"],
  statement: "Digits rise or stay the same along a slow thermometer, the hollow kind, from its bulb.",
  demand: () => "its digits never fall from the bulb",
  holds: (digits) => eachStep(digits, neverFalls),
  conditions: (squares, _, size) => stepPairs(squares, size, neverFalls),
  words: { anywhere: "slow.?thermo(meter)?s?|thermo(meter)?s? (is|are) slow" },
  fPuzzles: { lists: ["slowthermometer"], addOn: { name: "Slow Thermometer", colour: "#6495ED", circles: [0] } },
  // It is hollow where a thermometer is solid, which tells them apart without colour.
  roles: {
    "slow-thermo": { ...RIM, strokeWidth: 0.32, paper: { line: GREY.underDigits, width: TUBE, extra: 2 } },
    "slow-bulb": { ...RIM, strokeWidth: 0.08, paper: { line: GREY.underDigits, width: 0, least: 2 } },
    "slow-thermo-core": { ...CORE, strokeWidth: TUBE, paper: { line: GREY.white } },
    "slow-bulb-core": {
      fill: CORE.stroke,
      isUnderGrid: true,
      dark: { fill: CORE.dark.stroke },
      paper: { fill: GREY.white },
    },
  },
  draw: ({ squares }) => [
    lineThrough("slow-thermo", squares),
    disc("slow-bulb", centreOf(squares[0]), BULB),
    lineThrough("slow-thermo-core", squares),
    disc("slow-bulb-core", centreOf(squares[0]), BULB),
  ],
});
