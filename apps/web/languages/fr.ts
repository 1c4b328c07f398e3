// French. The translation is model-made.
import type { Catalogue } from "./en.js";

export const fr: Catalogue = {
  title: "Jeux de logique",
  contents: "Sommaire",
  answers: "Solutions",
  credit: "Réalisé avec Puzzlestack.",
  seed: "Graine\u00a0: {seed}",
  puzzle: "Jeu {number}",
  puzzles: "Jeux {first} à {last}",
  "answer-page": "Solution page {page}",
  "puzzle-page": "page {page}",
  scan: "Scannez pour un indice",

  "level.easy": "Facile",
  "level.medium": "Moyen",
  "level.hard": "Difficile",
  "level.expert": "Expert",
  "level.diabolical": "Diabolique",

  maze: "Labyrinthes",
  "maze.easy": "Labyrinthes faciles",
  "maze.medium": "Labyrinthes de niveau moyen",
  "maze.hard": "Labyrinthes difficiles",
  "maze.expert": "Labyrinthes pour experts",
  "maze.diabolical": "Labyrinthes diaboliques",
  "maze.aim":
    "Trouvez le chemin sans traverser de mur. Partez de la flèche d’entrée ou du point, et rejoignez la flèche de sortie ou le carré.",
  "maze.aim-closed": "Trouvez le chemin qui mène du point au carré sans traverser de mur.",
  "maze.bridges":
    "Quand deux couloirs se croisent, l’un passe sous l’autre. Continuez tout droit, dessus ou dessous\u00a0: il est interdit d’y tourner.",
  "maze.finishes": "S’il y a plusieurs arrivées, il suffit d’en atteindre une.",
  "maze.costs":
    "Le nombre inscrit dans une case est le prix à payer pour y entrer\u00a0; une case sans nombre coûte 1. Trouvez le chemin le moins cher.",

  fifteen: "Taquins",
  "fifteen.aim":
    "Faites glisser une pièce à la fois dans la case vide, jusqu’à ce que le départ soit identique à l’arrivée. Jouez le moins de coups possible.",
  "fifteen.letters":
    "Dans la solution, chaque lettre indique le sens dans lequel glisse la pièce\u00a0: {up} = haut, {down} = bas, {left} = gauche, {right} = droite.",
  "fifteen.up": "H",
  "fifteen.down": "B",
  "fifteen.left": "G",
  "fifteen.right": "D",
  "fifteen.start": "Départ",
  "fifteen.goal": "Arrivée",
  "fifteen.moves.one": "{count} coup",
  "fifteen.moves.other": "{count} coups",
  "fifteen.answer": "{moves}\u00a0: {letters}",
  "fifteen.answer-at-most": "Au plus {moves}\u00a0: {letters}",

  sudoku: "Sudokus",
  "sudoku.easy": "Sudokus faciles",
  "sudoku.medium": "Sudokus de niveau moyen",
  "sudoku.hard": "Sudokus difficiles",
  "sudoku.expert": "Sudokus pour experts",
  "sudoku.diabolical": "Sudokus diaboliques",
  "sudoku.aim":
    "Complétez la grille avec {digits}, sans répétition dans une même ligne, une même colonne ou un même bloc.",
  "sudoku.aim-no-boxes": "Complétez la grille avec {digits}, sans répétition dans une même ligne ou une même colonne.",
  "sudoku.digits": "les chiffres de 1 à {last}",
  "sudoku.digits-and-a": "les chiffres de 1 à 9 et la lettre A",
  "sudoku.digits-and-letters": "les chiffres de 1 à 9 et les lettres de A à {last}",
  "sudoku.digits-mixed": "tous ses chiffres",
  "sudoku.some-rules": "Les règles suivantes ne valent que pour les grilles qui les montrent ou les mentionnent.",
};
