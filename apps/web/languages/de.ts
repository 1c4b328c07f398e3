// German. The translation is model-made.
import type { Catalogue } from "./en.js";

export const de: Catalogue = {
  title: "Rätsel",
  contents: "Inhalt",
  answers: "Lösungen",
  credit: "Erstellt mit Puzzlestack.",
  seed: "Startwert: {seed}",
  puzzle: "Rätsel {number}",
  puzzles: "Rätsel {first}–{last}",
  "answer-page": "Lösung auf Seite {page}",
  "puzzle-page": "Seite {page}",
  scan: "Für Tipps scannen",

  "level.easy": "Leicht",
  "level.medium": "Mittel",
  "level.hard": "Schwer",
  "level.expert": "Sehr schwer",
  "level.diabolical": "Teuflisch",

  maze: "Labyrinthe",
  "maze.easy": "Leichte Labyrinthe",
  "maze.medium": "Mittelschwere Labyrinthe",
  "maze.hard": "Schwere Labyrinthe",
  "maze.expert": "Sehr schwere Labyrinthe",
  "maze.diabolical": "Teuflische Labyrinthe",
  "maze.aim":
    "Finden Sie den Weg, ohne eine Wand zu überqueren. Start ist der Pfeil, der hineinzeigt, oder der Punkt. Ziel ist der Pfeil, der hinauszeigt, oder das Quadrat.",
  "maze.aim-closed": "Finden Sie den Weg vom Punkt zum Quadrat, ohne eine Wand zu überqueren.",
  "maze.bridges":
    "Wo sich zwei Gänge kreuzen, führt einer unter dem anderen hindurch. Dort geht es nur geradeaus: Abbiegen ist nicht erlaubt.",
  "maze.finishes": "Gibt es mehrere Ziele, genügt eines davon.",
  "maze.costs":
    "Die Zahl in einem Feld gibt an, was das Betreten kostet; ein Feld ohne Zahl kostet 1. Finden Sie den günstigsten Weg.",

  fifteen: "Schiebepuzzles",
  "fifteen.aim":
    "Schieben Sie jeweils einen Stein auf das freie Feld, bis der Start so aussieht wie das Ziel daneben. Kommen Sie mit möglichst wenigen Zügen aus.",
  "fifteen.letters":
    "In der Lösung steht für jeden Zug die Richtung, in die der Stein geschoben wird: {up} = nach oben, {down} = nach unten, {left} = nach links, {right} = nach rechts.",
  "fifteen.up": "O",
  "fifteen.down": "U",
  "fifteen.left": "L",
  "fifteen.right": "R",
  "fifteen.start": "Start",
  "fifteen.goal": "Ziel",
  "fifteen.moves.one": "{count} Zug",
  "fifteen.moves.other": "{count} Züge",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "Höchstens {moves}: {letters}",

  sudoku: "Sudoku",
  "sudoku.easy": "Leichte Sudokus",
  "sudoku.medium": "Mittelschwere Sudokus",
  "sudoku.hard": "Schwere Sudokus",
  "sudoku.expert": "Sehr schwere Sudokus",
  "sudoku.diabolical": "Teuflische Sudokus",
  "sudoku.aim":
    "Tragen Sie {digits} so ein, dass sich in keiner Zeile, keiner Spalte und keinem Block etwas wiederholt.",
  "sudoku.aim-no-boxes": "Tragen Sie {digits} so ein, dass sich in keiner Zeile und keiner Spalte etwas wiederholt.",
  "sudoku.digits": "die Ziffern 1 bis {last}",
  "sudoku.digits-and-a": "die Ziffern 1 bis 9 und den Buchstaben A",
  "sudoku.digits-and-letters": "die Ziffern 1 bis 9 und die Buchstaben A bis {last}",
  "sudoku.digits-mixed": "die Ziffern",
  "sudoku.some-rules": "Die folgenden Regeln gelten nur, wo ein Rätsel sie zeigt oder nennt.",
};
