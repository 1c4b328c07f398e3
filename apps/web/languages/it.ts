// Italian. The translation is model-made.
import type { Catalogue } from "./en.js";

export const it: Catalogue = {
  title: "Giochi di logica",
  contents: "Indice",
  answers: "Soluzioni",
  credit: "Realizzato con Puzzlestack.",
  seed: "Seme: {seed}",
  puzzle: "Gioco {number}",
  puzzles: "Giochi {first}–{last}",
  "answer-page": "Soluzione a pag. {page}",
  "puzzle-page": "pag. {page}",
  scan: "Inquadra per un aiuto",

  "level.easy": "Facile",
  "level.medium": "Medio",
  "level.hard": "Difficile",
  "level.expert": "Esperto",
  "level.diabolical": "Diabolico",

  maze: "Labirinti",
  "maze.easy": "Labirinti facili",
  "maze.medium": "Labirinti di livello medio",
  "maze.hard": "Labirinti difficili",
  "maze.expert": "Labirinti per esperti",
  "maze.diabolical": "Labirinti diabolici",
  "maze.aim":
    "Trova il percorso senza attraversare i muri. Parti dalla freccia di entrata o dal pallino e raggiungi la freccia di uscita o il quadrato.",
  "maze.aim-closed": "Trova il percorso dal pallino al quadrato senza attraversare i muri.",
  "maze.bridges":
    "Dove due corridoi si incrociano, uno passa sotto l’altro. Prosegui dritto, sopra o sotto: lì non si può svoltare.",
  "maze.finishes": "Se ci sono più traguardi, basta raggiungerne uno.",
  "maze.costs":
    "Il numero in una casella è il costo per entrarvi; una casella senza numero costa 1. Trova il percorso meno costoso.",

  fifteen: "Gioco del quindici",
  "fifteen.aim":
    "Fai scorrere una tessera alla volta nella casella vuota, finché la partenza non è uguale all’arrivo mostrato accanto. Usa meno mosse che puoi.",
  "fifteen.letters":
    "Nella soluzione ogni lettera indica dove scorre la tessera: {up} = in alto, {down} = in basso, {left} = a sinistra, {right} = a destra.",
  "fifteen.up": "A",
  "fifteen.down": "B",
  "fifteen.left": "S",
  "fifteen.right": "D",
  "fifteen.start": "Partenza",
  "fifteen.goal": "Arrivo",
  "fifteen.moves.one": "{count} mossa",
  "fifteen.moves.other": "{count} mosse",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "Al massimo {moves}: {letters}",

  sudoku: "Sudoku",
  "sudoku.easy": "Sudoku facili",
  "sudoku.medium": "Sudoku di livello medio",
  "sudoku.hard": "Sudoku difficili",
  "sudoku.expert": "Sudoku per esperti",
  "sudoku.diabolical": "Sudoku diabolici",
  "sudoku.aim": "Completa lo schema con {digits}, senza ripetizioni in nessuna riga, colonna o riquadro.",
  "sudoku.aim-no-boxes": "Completa lo schema con {digits}, senza ripetizioni in nessuna riga o colonna.",
  "sudoku.digits": "le cifre da 1 a {last}",
  "sudoku.digits-and-a": "le cifre da 1 a 9 e la lettera A",
  "sudoku.digits-and-letters": "le cifre da 1 a 9 e le lettere da A a {last}",
  "sudoku.digits-mixed": "tutte le sue cifre",
  "sudoku.some-rules": "Le regole seguenti valgono solo per gli schemi che le mostrano o le indicano.",
};
