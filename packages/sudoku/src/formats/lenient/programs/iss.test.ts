import fc from "fast-check";
import { expect, test } from "vitest";
import { format, parse, parseAll } from "../../../index.js";
import { CLUE_RULES, GRID_RULES } from "../../../model/rules/list.js";
import { clueReaderOf } from "./iss-clues.js";

const fields = (text) => format(parse(text)).split("; ").slice(1).join("; ");
const SITE = "https://sigh.github.io/Interactive-Sudoku-Solver/";

test.each([
  [".AntiKnight.Diagonal~1.Diagonal~-1", "rule: anti-knight; rule: diagonals"],
  [".Diagonal~1.RegionSize~9.SearchPriority~5~R1C1", "rule: rising-diagonal"],
  [".Cage~3~R1C1~r1c2.Cage~0~R2C1~R2C2", "cage 3: r1c1 r1c2; cage: r2c1 r2c2"],
  [".Cage~4~R1C1~R1C2~R1C1", "cage: r1c1 r1c2; sum 4: r1c1 r1c2 r1c1"],
  [".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", "whisper: r1c1 r1c2; whisper 4: r2c1 r2c2"],
  [".GreaterThan~R2C2~R1C2~R2C1", "greater: r2c2 r1c2; greater: r2c2 r2c1"],
  [".Quad~R2C3~1~4", "quad 1 4: r2c3 r2c4 r3c3 r3c4"],
  [".LittleKiller~5~R2C9.LittleKiller~5~R9C8", "little-killer 5: r2c9 r1c8; little-killer 5: r9c8 r8c9"],
  [".Sandwich~0~C2.XSum~R3~~10.Skyscraper~C1~2", "sandwich 0: c2; x-sum 10: r3 right; skyscraper 2: c1"],
  [".Indexing~R~R1C1.Indexing~C~R2C2", "row-index: r1c1; column-index: r2c2"],
  [".SumLine~10~R1C1~R1C2~R2C2~LOOP", "sum-line 10: r1c1 r1c2 r2c2 r1c1"],
  [".SameValues~2~R1C1~R5C5.EqualSum~R1C1~-~R2C1~R2C2", "same-digits: r1c1 / r5c5; equal-sums: r1c1 / r2c1 r2c2"],
  [".Sum~0_=_1_-1_1~R1C1~R1C2~R1C3", "equal-sums: r1c1 r1c3 / r1c2"],
  [".~R1C1_2_4_6_8~R1C2_1_3_5_7_9", "odd: r1c2; even: r1c1"],
  [".Shape~16x16.Thermo~RaCg~RbCg", "thermo: r10c16 r11c16"],
  [".Shape~5x5", "rule: no-boxes"],
  [".Shape~8x8~1-8", `regions: ${["AAAABBBB", "CCCCDDDD", "EEEEFFFF", "GGGGHHHH"].map((row) => row + row).join("")}`],
  [".Shape~4x4.NoBoxes.Jigsaw~4x4~0001021122313332", "regions: AAABACBBCCDBDDDC"],
  [".Shape~4x4.Jigsaw~0001011111111111", "cage: r1c1 r1c2 r1c3 r2c1"],
  [".Replicate~F~R2C2.And.V~R2C2~R3C2.End.End", "v: r2c2 r3c2; v: r2c4 r3c4"],
  [".Shape~4x4.Pair~-~_a%20b~R1C1~R1C2", 'pairs: r1c1 r1c2 = 2 3 4 / 1 2 / - / - "a b"'],
  [".Shape~4x4.Binary~_~~R1C1~R1C2", "pairs: r1c1 r1c2 = 2 3 4 / 1 2 / - / -"],
  [
    "# Mine\n.Thermo~R1C1~R\n1C2\n\n# More\n  .AntiKing\nrule: windoku",
    "rule: anti-king; rule: windoku; thermo: r1c1 r1c2",
  ],
  [`${SITE}?q=.Thermo~R1C1~R1C2 %7ER1C3 .AntiKing is fun`, "rule: anti-king; thermo: r1c1 r1c2 r1c3"],
  [`${SITE}?q=.Thermo%7ER1C1%7ER1C2\n%7ER1C3.V%7E\nR2C1%7ER2C2\n`, "thermo: r1c1 r1c2 r1c3; v: r2c1 r2c2"],
  [`Try [this](${SITE}?mode=x&q=.Thermo%7ER1C1%7ER1C2).`, "thermo: r1c1 r1c2"],
])("%s is read", (text, expected) => expect(fields(text)).toBe(expected));

test("each rule that has a name in ISS is read by it", () => {
  for (const { iss, name } of GRID_RULES.values()) if (iss) expect(fields(`.${iss}`)).toBe(`rule: ${name}`);
  for (const { iss } of CLUE_RULES.values()) if (iss) expect(clueReaderOf(...iss.split("~"))).toBeDefined();
});

test("givens of several digits are marks, and narrow one another", () => {
  const board = parse(".~R1C1_1_2_3~R1C2_4_5.Given~R1C1_2_3_4~R1C2_5");
  expect([board.legalMoves({ row: 0, column: 0 }), board.values[1]]).toEqual([[2, 3], 5]);
});

const LINE = "R1C1~R1C2~R1C3~R1C4";
const FILLINGS = Array.from({ length: 256 }, (_, at) => [6, 4, 2, 0].map((shift) => ((at >> shift) & 3) + 1));
const times = (digits, digit) => digits.filter((each) => each === digit).length;
const differ = (digits) => new Set(digits).size === digits.length;

function accepted(constraint) {
  const { clues } = parse(`.Shape~4x4.${constraint}`).variant;
  return FILLINGS.filter((digits) =>
    clues.every((clue) => CLUE_RULES.get(clue.kind).holds(digits.slice(0, clue.squares.length), clue, 4)),
  );
}

/** Packs fields of bits, which spaces set apart. */
function packed(fields) {
  const bytes = fields.replaceAll(" ", "").match(/.{1,8}/g);
  return Buffer.from(bytes.map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2))).toString("base64url");
}

test.each([
  [`Sum~3_=_2_-1_0_1~${LINE}`, ([a, b, , d]) => 2 * a - b + d === 3],
  [`ContainAtLeast~1_1_2~${LINE}`, (digits) => times(digits, 1) >= 2 && times(digits, 2) >= 1],
  [`ContainExact~1_2~${LINE}`, (digits) => times(digits, 1) === 1 && times(digits, 2) === 1],
  [`LookAndSay~2304~${LINE}`, (digits) => times(digits, 3) === 2 && times(digits, 4) === 0],
  [`CountDistinct~${LINE}`, ([count, ...rest]) => new Set(rest).size === count],
  [`ValueIndexing~${LINE}`, ([value, index, ...rest]) => rest[index - 1] === value],
  ["RellikCage~4~R1C1~R1C2", ([a, b]) => differ([a, b]) && ![a, b, a + b].includes(4)],
  ["EqualityCage~R1C1~R1C2", ([a, b]) => a + b === 5],
  // The start loops on 1 and 2, and a 2 may also lead to the accepting state.
  [`NFA~${packed("00 0000 0001 1 1 0 0010 11 00 10 11 00")}~_~${LINE}`, (digits) => /^[12]*2$/.test(digits.join(""))],
  // A 1 is all that comes before the break, and a 3 or 4 after it.
  [
    `NFA~${packed("01 0000 0100 1 1 0 10001 0 1 01100 1 1")}~_~R1C1~R1C2~-~R1C3~R1C4`,
    (digits) => /^11[34]{2}$/.test(digits.join("")),
  ],
])("%s becomes a table that says the same", (constraint, holds) => {
  expect(accepted(constraint)).toEqual(FILLINGS.filter(holds));
});

test("a pattern matches what a regular expression does", () => {
  const { pattern } = fc.letrec((tie) => ({
    single: fc.oneof(
      { maxDepth: 2, depthIdentifier: "group" },
      fc.constantFrom("1", "4", ".", "[2-3]", "[^2]", "[14]"),
      fc.tuple(tie("pattern"), tie("pattern")).map((options) => `(${options.join("|")})`),
    ),
    pattern: fc
      .array(fc.tuple(tie("single"), fc.constantFrom("", "*", "+", "?", "{2}", "{1,}", "{0,2}")), { maxLength: 3 })
      .map((parts) => parts.flat().join("")),
  }));
  fc.assert(
    fc.property(pattern, (text) => {
      const twin = new RegExp(`^${text}$`);
      const found = accepted(`Regex~${Buffer.from(text).toString("base64url")}~${LINE}`);
      expect(found).toEqual(FILLINGS.filter((digits) => twin.test(digits.join(""))));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  [".AntiKing.FullRank~R1~3", /"FullRank": there is no such rule/],
  [".Or.~R1C1_1.~R1C2_1.End", /"Or"/],
  [".Windoku.constructor", /"constructor"/],
  [".AntiKing~2", /"AntiKing": it does not take "2"/],
  [".Diagonal~2", /"Diagonal": it takes 1 or -1 first/],
  [".Shape~6x8", /"Shape".*"6x8"/],
  [".Shape~9x9~0-8", /"0-8"/],
  [".Shape~9x9~~Raw", /"Raw"/],
  [".RegionSize~6", /"RegionSize"/],
  [".Thermo~R1C1~VA", /"VA" is not a square/],
  [".RegionSumLine~R1C3~R1C4~R2C4~R1C3", /a square twice/],
  [".XSum~R1~10.XSum~R1~12", /already another/],
  [".~R1C1_1\n.~R1C1_2", /one puzzle/],
  [".And.Windoku", /no End/],
  [".Replicate~B.Sandwich~3~R1.End", /cannot be copied/],
  [".Replicate~B.LittleKiller~9~R1C2.End", /cannot be copied/],
  [".NFA~__8~_~R1C1", /damaged/],
  [`.Regex~${btoa("((.{999}){999}){999}").replaceAll("=", "")}~R1C1`, /too large/],
  [`.Thermo${"~R1C1".repeat(50_000)}`, /over the limit/],
  [".".repeat(256) + "AB".repeat(2).padEnd(256, "C"), /short form of a Jigsaw/],
  [`${SITE}?code=abc`, /no script is run/],
  [`${".".repeat(80)}1\n\n.AntiKnight`, /stand together/],
  [`.AntiKnight\n\n${".".repeat(80)}1`, /stand together/],
])("refusal %# names its cause", (text, message) => expect(() => parse(text)).toThrow(message));

test("a refusal has the place of its constraint", () => {
  const [entry] = parseAll(".Windoku\n .AntiKing.Var~A");
  expect(entry.error).toMatchObject({ line: 2, column: 11 });
});
