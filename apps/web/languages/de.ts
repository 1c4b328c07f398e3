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
    "In der Lösung steht für jeden Zug die Richtung, in die der Stein geschoben wird: {up}\u00a0=\u00a0nach oben, {down}\u00a0=\u00a0nach unten, {left}\u00a0=\u00a0nach links, {right}\u00a0=\u00a0nach rechts.",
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
    "Füllen Sie das Gitter so aus, dass {digits} in jeder Zeile, jeder Spalte und jedem Block genau einmal vorkommen.",
  "sudoku.aim-no-boxes":
    "Füllen Sie das Gitter so aus, dass {digits} in jeder Zeile und jeder Spalte genau einmal vorkommen.",
  "sudoku.digits": "die Ziffern 1 bis {last}",
  "sudoku.digits-and-a": "die Ziffern 1 bis 9 und der Buchstabe A",
  "sudoku.digits-and-letters": "die Ziffern 1 bis 9 und die Buchstaben A bis {last}",
  "sudoku.digits-mixed": "alle Ziffern",
  "sudoku.some-rules": "Die folgenden Regeln gelten nur, wo ein Rätsel sie zeigt oder nennt.",
  "sudoku.variant": "{heading} ({rules})",
  "sudoku.rule": "{title}: {statement}",

  "title.jigsaw": "Chaos-Sudoku",
  "rule.jigsaw": "Statt der Blöcke enthält jedes fett umrandete Gebiet jede Ziffer genau einmal.",
  "title.no-boxes": "Ohne Blöcke",
  "rule.no-boxes": "Nur die Zeilen und Spalten enthalten jede Ziffer genau einmal.",
  "title.windoku": "Fenster-Sudoku",
  "rule.windoku": "Auch jedes graue Fenster enthält jede Ziffer genau einmal.",
  "title.diagonals": "X-Sudoku",
  "rule.diagonals": "Auch beide Diagonalen enthalten jede Ziffer genau einmal.",
  "title.falling-diagonal": "Fallende Diagonale",
  "rule.falling-diagonal": "Die Diagonale von links oben nach rechts unten enthält jede Ziffer genau einmal.",
  "title.rising-diagonal": "Steigende Diagonale",
  "rule.rising-diagonal": "Die Diagonale von links unten nach rechts oben enthält jede Ziffer genau einmal.",
  "title.disjoint": "Disjunkte Gruppen",
  "rule.disjoint": "Keine Ziffer steht in zwei Blöcken an derselben Stelle.",
  "title.anti-knight": "Anti-Springer",
  "rule.anti-knight": "Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.",
  "title.anti-king": "Anti-König",
  "rule.anti-king": "Felder, die sich berühren, auch über Eck, enthalten verschiedene Ziffern.",
  "title.non-consecutive": "Nicht-konsekutiv",
  "rule.non-consecutive": "Waagerecht oder senkrecht benachbarte Ziffern unterscheiden sich nie um 1.",
  "title.all-white": "Alle weißen Punkte",
  "rule.all-white": "Nachbarn ohne Punkt unterscheiden sich nie um 1.",
  "title.all-black": "Alle schwarzen Punkte",
  "rule.all-black": "Bei Nachbarn ohne Punkt ist keine Ziffer das Doppelte der anderen.",
  "title.all-dots": "Kropki mit allen Punkten",
  "rule.all-dots":
    "Nachbarn ohne Punkt unterscheiden sich nie um 1, und keine der beiden Ziffern ist das Doppelte der anderen.",
  "title.all-xv": "XV mit allen Zeichen",
  "rule.all-xv": "Nachbarn ohne X oder V ergeben zusammen weder 10 noch 5.",
  "title.global-entropy": "Globale Entropie",
  "rule.global-entropy":
    "Jedes Quadrat aus 2×2 Feldern enthält eine kleine (1 bis 3), eine mittlere (4 bis 6) und eine große Ziffer (7 bis 9).",
  "title.even": "Gerade",
  "rule.even": "In einem grauen Quadrat steht eine gerade Ziffer.",
  "title.odd": "Ungerade",
  "rule.odd": "In einem grauen Kreis steht eine ungerade Ziffer.",
  "title.maximum": "Maximum",
  "rule.maximum": "Ein graues Feld, dessen Pfeile nach außen zeigen, ist größer als der Nachbar an jedem Pfeil.",
  "title.minimum": "Minimum",
  "rule.minimum": "Ein graues Feld, dessen Pfeile nach innen zeigen, ist kleiner als der Nachbar an jedem Pfeil.",
  "title.column-index": "Spaltenindex (1-5-9)",
  "rule.column-index":
    "Ein Feld mit waagerechtem Pfeil gibt an, in welcher Spalte seiner Zeile die Nummer seiner eigenen Spalte steht: Eine 3 in Spalte 1 setzt die 1 in Spalte 3.",
  "title.row-index": "Zeilenindex",
  "rule.row-index":
    "Ein Feld mit senkrechtem Pfeil gibt an, in welcher Zeile seiner Spalte die Nummer seiner eigenen Zeile steht: Eine 3 in Zeile 1 setzt die 1 in Zeile 3.",
  "title.thermo": "Thermometer",
  "rule.thermo": "Die Ziffern werden von der Kugel zur Spitze hin größer.",
  "title.slow-thermo": "Langsames Thermometer",
  "rule.slow-thermo": "Auf einem hohlen Thermometer werden die Ziffern von der Kugel aus größer oder bleiben gleich.",
  "title.renban": "Renban",
  "rule.renban": "Auf einer Doppellinie stehen aufeinanderfolgende Ziffern in beliebiger Reihenfolge.",
  "title.entropic": "Entropie",
  "rule.entropic":
    "Je drei aufeinanderfolgende Felder einer gestrichelten Linie enthalten eine kleine, eine mittlere und eine große Ziffer: bei 9×9 also 1–3, 4–6 und 7–9.",
  "title.modular": "Modulo",
  "rule.modular":
    "Je drei aufeinanderfolgende Felder einer Perlenlinie lassen beim Teilen durch 3 verschiedene Reste. Eine Zahl auf der Linie ersetzt beide Dreien.",
  "title.whisper": "Flüsterlinie",
  "rule.whisper":
    "Nachbarn auf einer schlichten, durchgezogenen Linie unterscheiden sich um mindestens 5, oder mindestens um die Zahl auf der Linie.",
  "title.palindrome": "Palindrom",
  "rule.palindrome": "Eine gepunktete Linie liest sich von beiden Enden her gleich.",
  "title.region-sum": "Gebietssummen",
  "rule.region-sum":
    "Die fetten Ränder teilen eine Linie mit Querstrichen an den Enden in Abschnitte, die alle dieselbe Summe haben.",
  "title.zipper": "Reißverschluss",
  "rule.zipper":
    "Auf einer gezahnten Linie haben je zwei Ziffern, die gleich weit vom Punkt entfernt sind, dieselbe Summe. Eine Ziffer auf dem Punkt ist diese Summe.",
  "title.between": "Zwischenlinie",
  "rule.between":
    "Die Ziffern auf einer Linie, die zwei Kreise verbindet, sind größer als die eine und kleiner als die andere Ziffer in den Kreisen.",
  "title.lockout": "Sperrlinie",
  "rule.lockout":
    "Zwei verbundene Rauten unterscheiden sich um mindestens 4, oder mindestens um die Zahl auf ihrer Linie. Jede andere Ziffer der Linie ist größer als beide oder kleiner als beide.",
  "title.lunchbox": "Lunchbox",
  "rule.lunchbox":
    "In einer durchgezogenen Umrandung mit einer Linie darin wiederholt sich keine Ziffer. Ihre Zahl ist die Summe der Ziffern, die auf der Linie zwischen der kleinsten und der größten stehen.",
  "title.sum-line": "Summenlinie",
  "rule.sum-line":
    "Eine dünne Linie mit einer Zahl lässt sich in Abschnitte teilen, die jeweils diese Zahl als Summe haben.",
  "title.arrow": "Pfeil",
  "rule.arrow": "Die Ziffer im Kreis ist die Summe der Ziffern auf seinem Pfeil. Diese dürfen sich wiederholen.",
  "title.double-arrow": "Doppelpfeil",
  "rule.double-arrow":
    "Die Ziffern auf einer Linie, die auf zwei Kreise zeigt, haben dieselbe Summe wie die Ziffern in den beiden Kreisen.",
  "title.pill-arrow": "Kapselpfeil",
  "rule.pill-arrow":
    "Die Zahl in der Kapsel, nach rechts oder nach unten gelesen, ist die Summe der Ziffern auf ihrem Pfeil. Diese dürfen sich wiederholen.",
  "title.cage": "Käfig",
  "rule.cage":
    "Steht in der Ecke eines Käfigs eine Zahl, ist sie die Summe seiner Ziffern. In einem Käfig wiederholt sich keine Ziffer.",
  "title.clone": "Klone",
  "rule.clone": "Graue Klone enthalten dieselben Ziffern: Felder mit derselben kleinen Kennung sind gleich.",
  "title.counting-circles": "Zählkreise",
  "rule.counting-circles":
    "Eine Ziffer in einem Doppelkreis gibt an, in wie vielen solchen Kreisen sie steht. Gruppen mit Buchstaben zählen getrennt.",
  "title.equal-sums": "Gleiche Summen",
  "rule.equal-sums": "Die Gruppen +A1, +A2 usw. haben alle dieselbe Summe.",
  "title.same-digits": "Gleiche Ziffern",
  "rule.same-digits":
    "Die Gruppen =A1, =A2 usw. enthalten dieselben Ziffern, jede gleich oft, in beliebiger Reihenfolge.",
  "title.sum": "Summe",
  "rule.sum":
    "Die Ziffern in einer gepunkteten Umrandung ergeben deren Zahl und dürfen sich wiederholen. Umrandungen mit demselben Buchstaben bilden zusammen eine Summe, und ×2 zählt ein Feld doppelt.",
  "title.white": "Weißer Punkt",
  "rule.white": "Die beiden Ziffern an einem weißen Punkt unterscheiden sich um 1.",
  "title.black": "Schwarzer Punkt",
  "rule.black": "Von den beiden Ziffern an einem schwarzen Punkt ist eine das Doppelte der anderen.",
  "title.greater": "Vergleich",
  "rule.greater": "Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.",
  "title.v": "V",
  "rule.v": "Die beiden Ziffern an einem V ergeben zusammen 5.",
  "title.x": "X",
  "rule.x": "Die beiden Ziffern an einem X ergeben zusammen 10.",
  "title.quad": "Quadrupel",
  "rule.quad": "Die Ziffern in einem Kreis auf einer Ecke stehen alle in den vier Feldern ringsum.",
  "title.little-killer": "Kleiner Killer",
  "rule.little-killer":
    "Eine Zahl mit Pfeil am Rand ist die Summe der Diagonale, in die der Pfeil zeigt. Ziffern dürfen sich dort wiederholen.",
  "title.sandwich": "Sandwich",
  "rule.sandwich":
    "Eine Zahl am Rand ist die Summe der Ziffern, die in ihrer Zeile oder Spalte zwischen der kleinsten und der größten Ziffer stehen.",
  "title.skyscraper": "Hochhäuser",
  "rule.skyscraper":
    "Eine Zahl in einem Rechteck am Rand gibt an, wie viele Ziffern von dort zu sehen sind. Eine größere Ziffer verdeckt die kleineren hinter ihr.",
  "title.hidden-skyscraper": "Verdecktes Hochhaus",
  "rule.hidden-skyscraper":
    "Eine Zahl in einem gestrichelten Rechteck am Rand ist von dort aus die erste Ziffer, die von einer größeren verdeckt wird.",
  "title.numbered-room": "Zimmernummer",
  "rule.numbered-room":
    "Eine Zahl in einer Raute am Rand ist die Ziffer im N-ten Feld von dort aus. N ist die Ziffer im ersten Feld.",
  "title.x-sum": "X-Summen",
  "rule.x-sum":
    "Eine Zahl in einem Kreis am Rand ist die Summe der ersten X Ziffern von dort aus. X ist die erste dieser Ziffern.",
  "title.pairs": "Paartabelle",
  "rule.pairs": "Nachbarn auf einer Linie mit dem Zeichen {mark} bilden eines dieser Paare: {pairs}.",
  "title.all-pairs": "Paartabelle für je zwei",
  "rule.all-pairs":
    "Je zwei beliebige Ziffern auf einer Linie mit dem Zeichen {mark} bilden eines dieser Paare: {pairs}.",
  "title.machine": "Automat",
  "rule.machine":
    "Die Ziffern auf einer Linie mit dem Zeichen {mark} folgen dem Zustandsautomaten im Text des Rätsels.",
  "rule.machine.named": "Für die Ziffern auf einer Linie mit dem Zeichen {mark} gilt diese Regel: {name}.",
  "rule.pair.with": "{digit} mit {partners}",
  "rule.pair.then": "{digit} vor {partners}",
  "rule.pair.none": "keines",
  "title.fog": "Nebel",
  "rule.fog": "Eine richtige Ziffer lichtet den Nebel in ihrem Feld und den Feldern ringsum.",
  "title.killer": "Killer",
  "title.kropki": "Kropki",
  "title.xv": "XV",
  "title.odd-even": "Gerade/Ungerade",
};
