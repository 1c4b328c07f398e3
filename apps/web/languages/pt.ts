// Portuguese, as in Brazil. The translation is model-made.
import type { Catalogue } from "./en.js";

export const pt: Catalogue = {
  title: "Passatempos",
  contents: "Sumário",
  answers: "Soluções",
  credit: "Criado com Puzzlestack.",
  seed: "Semente: {seed}",
  puzzle: "Jogo {number}",
  puzzles: "Jogos {first} a {last}",
  "answer-page": "Solução na pág. {page}",
  "puzzle-page": "pág. {page}",
  scan: "Escaneie para ver dicas",

  "level.easy": "Fácil",
  "level.medium": "Médio",
  "level.hard": "Difícil",
  "level.expert": "Muito difícil",
  "level.diabolical": "Diabólico",

  maze: "Labirintos",
  "maze.easy": "Labirintos fáceis",
  "maze.medium": "Labirintos de nível médio",
  "maze.hard": "Labirintos difíceis",
  "maze.expert": "Labirintos muito difíceis",
  "maze.diabolical": "Labirintos diabólicos",
  "maze.aim":
    "Encontre o caminho sem atravessar as paredes. Comece na seta de entrada ou no ponto e termine na seta de saída ou no quadrado.",
  "maze.aim-closed": "Encontre o caminho do ponto até o quadrado sem atravessar as paredes.",
  "maze.bridges":
    "Onde dois corredores se cruzam, um passa por baixo do outro. Siga em frente, por cima ou por baixo: ali não é permitido virar.",
  "maze.finishes": "Se houver várias chegadas, qualquer uma serve.",
  "maze.costs":
    "O número de uma casa é o custo de entrar nela; uma casa sem número custa 1. Encontre o caminho mais barato.",

  fifteen: "Quebra-cabeças deslizantes",
  "fifteen.aim":
    "Deslize uma peça de cada vez para a casa vazia, até o início ficar igual ao objetivo ao lado. Use o menor número possível de movimentos.",
  "fifteen.letters":
    "Na solução, cada letra indica para onde a peça desliza: {up} = cima, {down} = baixo, {left} = esquerda, {right} = direita.",
  "fifteen.up": "C",
  "fifteen.down": "B",
  "fifteen.left": "E",
  "fifteen.right": "D",
  "fifteen.start": "Início",
  "fifteen.goal": "Objetivo",
  "fifteen.moves.one": "{count} movimento",
  "fifteen.moves.other": "{count} movimentos",
  "fifteen.answer": "{moves}: {letters}",
  "fifteen.answer-at-most": "No máximo {moves}: {letters}",

  sudoku: "Sudoku",
  "sudoku.easy": "Sudokus fáceis",
  "sudoku.medium": "Sudokus de nível médio",
  "sudoku.hard": "Sudokus difíceis",
  "sudoku.expert": "Sudokus muito difíceis",
  "sudoku.diabolical": "Sudokus diabólicos",
  "sudoku.aim": "Preencha a grade com {digits}, sem repetir em nenhuma linha, coluna ou bloco.",
  "sudoku.aim-no-boxes": "Preencha a grade com {digits}, sem repetir em nenhuma linha ou coluna.",
  "sudoku.digits": "os números de 1 a {last}",
  "sudoku.digits-and-a": "os números de 1 a 9 e a letra A",
  "sudoku.digits-and-letters": "os números de 1 a 9 e as letras de A a {last}",
  "sudoku.digits-mixed": "todos os seus números",
  "sudoku.some-rules": "As regras a seguir só valem para os jogos que as mostram ou mencionam.",
};
