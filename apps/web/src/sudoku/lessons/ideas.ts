import type { Technique } from "@puzzlestack/sudoku";

const subset = (count: string): string =>
  `Find ${count} squares in one row, column or box whose candidates are, all together, just ${count} digits. Those squares use up those digits, in some order. Remove the digits from the other squares of that row, column or box.`;
const hiddenSubset = (count: string): string =>
  `Find ${count} digits that fit only in the same ${count} squares of a row, column or box. They fill those squares, and leave no room for anything else. Remove every other candidate from those squares.`;
const directSubset = (count: string): string =>
  `Find ${count} digits that fit only in the same ${count} squares of a row, column or box, which they therefore fill. Another digit, shut out of those squares, then has one place left there. Place it.`;
const fish = (count: string): string =>
  `Find ${count} rows in which a digit fits only within the same ${count} columns. The rows give each of those columns its digit, so remove it from the rest of the columns. Rows and columns may swap roles.`;
const finned = (name: string): string =>
  `Find ${name} that is spoilt by spare candidates, the fin, all in one box. Either the fin holds the digit, or the fish is real. Remove the digit from the squares that the fish would clear and that also see the whole fin.`;
const sashimi = (name: string): string =>
  `This is a finned ${name} that lacks a corner: without its fin, one of its lines would have a single place for the digit. The reasoning still holds. Remove the digit from the squares that the fish would clear and that also see the whole fin.`;
const wing = (count: string): string =>
  `Find ${count} squares that have ${count} digits between them, where every digit but one can be used only once, as its places all see each other. The squares cannot be filled without that last digit. Remove it from each square that sees all its places in the wing.`;

/** A square "sees" those of its row, column and box, as the page says beside the idea. */
export const IDEAS: Readonly<Partial<Record<Technique, string>>> = {
  "last square": "Find a row, column or box with just one empty square. Only one digit is missing there, so place it.",
  "hidden single":
    "Take one digit, and look at where it fits in a row, column or box. If there is just one such square, place the digit there, even if other digits would fit that square too.",
  "direct pointing":
    "When a digit's places in a box lie in one line, it cannot stand elsewhere in that line. That may leave it a single place in a neighbouring box. Place it there.",
  "direct hidden pair": directSubset("two"),
  "naked single":
    "Find a square that sees eight different digits, so that it has one candidate left. Nothing else fits, so place that digit.",
  "direct hidden triple": directSubset("three"),
  pointing:
    "Find a box in which all the places of a digit lie in one row or column. The box must have the digit, so that line gets it there. Remove it from the rest of the line.",
  claiming:
    "Find a row or column in which all the places of a digit lie in one box. The line must have the digit, so that box gets it there. Remove it from the rest of the box.",
  "naked pair": subset("two"),
  "naked triple": subset("three"),
  "naked quad": subset("four"),
  "hidden pair": hiddenSubset("two"),
  "hidden triple": hiddenSubset("three"),
  "hidden quad": hiddenSubset("four"),
  "X-Wing": fish("two"),
  swordfish: fish("three"),
  jellyfish: fish("four"),
  "finned X-Wing": finned("an X-Wing"),
  "finned swordfish": finned("a swordfish"),
  "finned jellyfish": finned("a jellyfish"),
  "sashimi X-Wing": sashimi("X-Wing"),
  "sashimi swordfish": sashimi("swordfish"),
  "sashimi jellyfish": sashimi("jellyfish"),
  "franken fish":
    "A fish may use boxes as well as lines. Find some lines and boxes that share no place of a digit, and as many others that cover all those places. Remove the digit from the rest of the covering ones; if there is a fin, only from squares that see it too.",
  skyscraper:
    "Find two parallel lines with two places each for a digit, where one place of each lies in the same crossing line. Those two cannot both hold it, so one of the other two, the roofs, does. Remove the digit from each square that sees both roofs.",
  "two-string kite":
    "Find a row and a column with two places each for a digit, where one place of each lies in the same box. Those two cannot both hold it, so one of the far ends does. Remove the digit from the square that sees both far ends.",
  "turbot fish":
    "Find two rows, columns or boxes with two places each for a digit, where a place of one sees a place of the other. Those two cannot both hold it, so one of the far ends does. Remove the digit from each square that sees both far ends.",
  "empty rectangle":
    "Find a box in which a digit's places lie in one row and one column, and a line elsewhere with two places for it, one of them in that row. Either the other place holds the digit, or the box has it in its column. Remove it from the square of that column which sees the other place; rows and columns may swap roles.",
  "XY-Wing":
    "Find a pivot with two candidates, X and Y, that sees one square with just X and Z and another with just Y and Z. Whichever digit the pivot takes, one of those two becomes Z. Remove Z from each square that sees them both.",
  "XYZ-Wing":
    "Find a pivot with three candidates, X, Y and Z, that sees one square with just X and Z and another with just Y and Z. One of the three squares must be Z. Remove Z from each square that sees all three.",
  "W-Wing":
    "Find two squares with the same two candidates, X and Y, and a row, column or box in which every place of X sees one of them. They cannot both be X, so at least one is Y. Remove Y from each square that sees them both.",
  "WXYZ-Wing": wing("four"),
  "VWXYZ-Wing": wing("five"),
  "UVWXYZ-Wing": wing("six"),
  "TUVWXYZ-Wing": wing("seven"),
  "remote pair":
    "Find a chain of squares with the same two candidates, each of which sees the next. The two digits take turns along it, so squares an odd number of links apart hold one each. Remove both digits from each square that sees two such squares.",
  "unique rectangle":
    "Four empty squares in two rows, two columns and two boxes cannot end up with just two digits, which could swap to give a second solution. So one of the corners' extra candidates is true. Remove whatever would rule them all out.",
  "unique loop":
    "Find a loop of six or more squares that share two candidates, with two of its squares in each row, column and box that it visits. With only those digits it could be filled in two ways, so one of its extra candidates is true. Remove whatever would rule them all out.",
  "hidden rectangle":
    "Find a rectangle in two boxes whose corners share two candidates, with one corner that has no others. If one of the digits fits only within the rectangle in both lines of the opposite corner, the other digit there would force a pattern with two solutions. Remove that other digit from the opposite corner.",
  "avoidable rectangle":
    "Find a rectangle in two boxes with some corners solved, and none of them given. If it ended up with just two digits, they could swap, and the puzzle would have two solutions. Remove whatever would complete that pattern.",
  BUG: "A grid in which every empty square has two candidates, and every candidate two places in each row, column and box, never has just one solution. Find the few extra candidates that keep this grid from that state: one of them is true. Remove whatever would rule them all out.",
  "simple colouring":
    "Take one digit, and wherever it has just two places in a row, column or box, give them opposite colours; one colour of the network is true. A colour that sees itself is false throughout. Also remove the digit from each square that sees both colours.",
  "multi-colouring":
    "Colour two separate networks of one digit, each in two opposite colours. If a colour of one sees a colour of the other, one of their opposites is true, so remove the digit from each square that sees both opposites. A colour that sees both colours of the other network is false.",
  "3D Medusa":
    "Colour candidates of all digits in two opposite colours, joining a digit's only two places and a square's only two candidates. One colour is true throughout. Remove a colour that contradicts itself, or any candidate that both colours rule out.",
  "X-chain":
    "Follow one digit along links that take turns: if it is not here it must be there, and then it cannot be in the next square. Begin and end with the first kind, and one end or the other holds the digit. Remove it from each square that sees both ends.",
  "XY-chain":
    "Follow squares with two candidates each: if the first is not Z, it is its other digit, which decides the next square, and so on. If the last then becomes Z, one end or the other is Z. Remove Z from each square that sees both ends.",
  "XY-cycle":
    "Find a closed loop of squares with two candidates each, in which each shares a digit with the next. The loop can be filled in only two ways, and both put each shared digit in one of its two squares. Remove that digit from the other squares that see both.",
  "alternating chain":
    "Join candidates by strong links (if not this, then that) and weak ones (if this, then not that) in turn. With a strong link at each end, at least one end is true. Remove each candidate that both ends rule out.",
  "alternating cycle":
    "Find a closed loop in which strong links (if not this, then that) and weak ones (if this, then not that) take turns. Each weak link then has exactly one true end. Remove each candidate that both ends of a weak link rule out.",
  "grouped chain":
    "Where a line crosses a box, a digit's two or three places can act as one candidate, which is true if any of them is. Use such groups in a chain of strong and weak links in turn, so that one end is true. Remove each candidate that both ends rule out.",
  "aligned pair exclusion":
    "Take two squares, and list the pairs of digits that they could hold. Strike out each pair that breaks a rule or would empty a square that both see. Remove any candidate that is in no pair left.",
  "aligned triplet exclusion":
    "Take three squares, and list the ways to fill them. Strike out each way that breaks a rule or would empty a square that all three see. Remove any candidate that is in no way left.",
  "Sue de Coq":
    "Where a line crosses a box, find two or three squares with at least two more digits than squares. Add squares from the line and from the box, with no digit in common, until there are as many squares as digits, so that each digit is used once. Remove the line's digits from the rest of the line, and the box's from the rest of the box.",
  "ALS-XZ":
    "An almost locked set is some squares of one row, column or box with one more digit than squares. Find two that share a digit X which only one of them can hold: the other must then use all its remaining digits. For another shared digit Z, remove it from each square that sees all its places in both.",
  "ALS-XY-Wing":
    "Find three almost locked sets, each with one more digit than squares, where the middle one shares with each of the others a different digit that only one of the two can hold. One of the outer sets loses that digit, and must use all the rest. Remove a digit that both outer sets have from each square that sees all its places in them.",
  "ALS chain":
    "Line up almost locked sets, each with one more digit than squares, so that neighbours share a digit that only one of them can hold. If the first set lacks Z, each set in turn uses all its other digits, until the last holds Z. Remove Z from each square that sees all its places in both end sets.",
  "death blossom":
    "Find a stem square whose every candidate would take a digit from an almost locked set, which has one more digit than squares. Whatever the stem holds, one of these petals must use all its other digits. Remove a digit that all petals share from each square that sees all its places in them.",
  Nishio:
    "Suppose that a candidate is true, and follow only its own digit through the grid. If some row, column or box is left with no place for that digit, the guess was false. Remove the candidate.",
  "multiple forcing chains":
    "Take every candidate of one square, or every place of a digit in one row, column or box, and follow a chain from each. One of them is true. Whatever all the chains agree on is certain.",
  "dynamic forcing chains":
    "Suppose that a candidate is true, or false, and follow all that comes of it, letting earlier results combine. A contradiction proves the opposite. If every alternative leads to the same result, that result is certain.",
};
