// Spanish. The translation is model-made.
import type { Catalogue } from "./en.js";

export const es: Catalogue = {
  title: "Pasatiempos",
  contents: "Índice",
  answers: "Soluciones",
  credit: "Creado con Puzzlestack.",
  seed: "Semilla: {seed}",
  puzzle: "Pasatiempo {number}",
  puzzles: "Pasatiempos {first}–{last}",
  "answer-page": "Solución en la pág. {page}",
  "puzzle-page": "pág. {page}",
  scan: "Escanea y obtén pistas",

  "level.easy": "Fácil",
  "level.medium": "Medio",
  "level.hard": "Difícil",
  "level.expert": "Experto",
  "level.diabolical": "Diabólico",

  maze: "Laberintos",
  "maze.easy": "Laberintos fáciles",
  "maze.medium": "Laberintos de nivel medio",
  "maze.hard": "Laberintos difíciles",
  "maze.expert": "Laberintos para expertos",
  "maze.diabolical": "Laberintos diabólicos",
  "maze.aim":
    "Encuentra el camino sin atravesar ninguna pared. Empieza en la flecha de entrada o en el punto, y termina en la flecha de salida o en el cuadrado.",
  "maze.aim-closed": "Encuentra el camino del punto al cuadrado sin atravesar ninguna pared.",
  "maze.bridges":
    "Donde dos pasillos se cruzan, uno pasa por debajo del otro. Sigue recto, por encima o por debajo: ahí no se puede girar.",
  "maze.finishes": "Si hay varias metas, vale cualquiera de ellas.",
  "maze.costs":
    "El número de una casilla es lo que cuesta entrar en ella; si no tiene número, cuesta 1. Encuentra el camino más barato.",

  fifteen: "Rompecabezas deslizantes",
  "fifteen.aim":
    "Desliza las fichas de una en una hacia la casilla vacía hasta que el inicio quede igual que el objetivo de al lado. Hazlo con el menor número de movimientos.",
  "fifteen.letters":
    "En la solución, cada letra indica hacia dónde se desliza la ficha: {up} = sube, {down} = baja, {left} = izquierda, {right} = derecha.",
  "fifteen.up": "S",
  "fifteen.down": "B",
  "fifteen.left": "I",
  "fifteen.right": "D",
  "fifteen.start": "Inicio",
  "fifteen.goal": "Objetivo",
  "fifteen.moves.one": "{count} movimiento",
  "fifteen.moves.other": "{count} movimientos",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "Como máximo {moves}: {letters}",

  sudoku: "Sudokus",
  "sudoku.easy": "Sudokus fáciles",
  "sudoku.medium": "Sudokus de nivel medio",
  "sudoku.hard": "Sudokus difíciles",
  "sudoku.expert": "Sudokus para expertos",
  "sudoku.diabolical": "Sudokus diabólicos",
  "sudoku.aim": "Completa la cuadrícula con {digits}, sin repetir en ninguna fila, columna ni región.",
  "sudoku.aim-no-boxes": "Completa la cuadrícula con {digits}, sin repetir en ninguna fila ni columna.",
  "sudoku.digits": "las cifras del 1 al {last}",
  "sudoku.digits-and-a": "las cifras del 1 al 9 y la letra A",
  "sudoku.digits-and-letters": "las cifras del 1 al 9 y las letras de la A a la {last}",
  "sudoku.digits-mixed": "todas sus cifras",
  "sudoku.some-rules": "Las reglas siguientes solo se aplican a los sudokus que las muestran o las indican.",
};
