// Dutch. The translation is model-made.
import type { Catalogue } from "./en.js";

export const nl: Catalogue = {
  title: "Puzzels",
  contents: "Inhoud",
  answers: "Oplossingen",
  credit: "Gemaakt met Puzzlestack.",
  seed: "Startwaarde: {seed}",
  puzzle: "Puzzel {number}",
  puzzles: "Puzzels {first}–{last}",
  "answer-page": "Oplossing op blz. {page}",
  "puzzle-page": "blz. {page}",
  scan: "Scan voor hints",

  "level.easy": "Makkelijk",
  "level.medium": "Gemiddeld",
  "level.hard": "Moeilijk",
  "level.expert": "Zeer moeilijk",
  "level.diabolical": "Duivels",

  maze: "Doolhoven",
  "maze.easy": "Makkelijke doolhoven",
  "maze.medium": "Gemiddelde doolhoven",
  "maze.hard": "Moeilijke doolhoven",
  "maze.expert": "Zeer moeilijke doolhoven",
  "maze.diabolical": "Duivelse doolhoven",
  "maze.aim":
    "Zoek de weg zonder door een muur te gaan. Begin bij de pijl die naar binnen wijst, of bij de stip. Eindig bij de pijl die naar buiten wijst, of bij het vierkantje.",
  "maze.aim-closed": "Zoek de weg van de stip naar het vierkantje, zonder door een muur te gaan.",
  "maze.bridges":
    "Waar twee gangen elkaar kruisen, loopt de ene onder de andere door. Ga rechtdoor, erover of eronder: afslaan kan daar niet.",
  "maze.finishes": "Zijn er meer eindpunten, dan is elk ervan goed.",
  "maze.costs":
    "Het getal in een vakje is wat het kost om erin te stappen; een vakje zonder getal kost 1. Zoek de goedkoopste weg.",

  fifteen: "Schuifpuzzels",
  "fifteen.aim":
    "Schuif steeds één tegel naar het lege vakje, tot het begin er net zo uitziet als het doel ernaast. Gebruik zo weinig mogelijk zetten.",
  "fifteen.letters":
    "In de oplossing geeft elke letter aan waarheen de tegel schuift: {up} = naar boven, {down} = naar onderen, {left} = naar links, {right} = naar rechts.",
  "fifteen.up": "B",
  "fifteen.down": "O",
  "fifteen.left": "L",
  "fifteen.right": "R",
  "fifteen.start": "Begin",
  "fifteen.goal": "Doel",
  "fifteen.moves.one": "{count} zet",
  "fifteen.moves.other": "{count} zetten",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "Hoogstens {moves}: {letters}",

  sudoku: "Sudoku’s",
  "sudoku.easy": "Makkelijke sudoku’s",
  "sudoku.medium": "Gemiddelde sudoku’s",
  "sudoku.hard": "Moeilijke sudoku’s",
  "sudoku.expert": "Zeer moeilijke sudoku’s",
  "sudoku.diabolical": "Duivelse sudoku’s",
  "sudoku.aim": "Vul {digits} in, één keer in elke rij, elke kolom en elk blok.",
  "sudoku.aim-no-boxes": "Vul {digits} in, één keer in elke rij en elke kolom.",
  "sudoku.digits": "de cijfers 1 tot en met {last}",
  "sudoku.digits-and-a": "de cijfers 1 tot en met 9 en de letter A",
  "sudoku.digits-and-letters": "de cijfers 1 tot en met 9 en de letters A tot en met {last}",
  "sudoku.digits-mixed": "alle cijfers",
  "sudoku.some-rules": "De volgende regels gelden alleen als een puzzel ze toont of noemt.",
};
