import { type Entry, invalid } from "../entry.js";
import type { Field } from "../fields.js";
import type { Collector } from "./collector.js";
import { type Doubt, doubtIn } from "./doubt.js";
import type { Found, Line } from "./format.js";
import { isAuthorField, isTitleField, looseRulesIn, ruleFieldsIn } from "./native-line.js";
import { hasHeading, isRule, isSquares, isWholeMap, type Part, readSheet, startOfNext } from "./sheet.js";

/** More than a puzzle has of lines without rules, and with them. */
const PARTS_HELD = { classic: 100, withRules: 5000 };

/** Stands before the collector, and holds each puzzle back until it is known whether fields follow it. */
export class Sheets {
  readonly #collector: Collector;
  #parts: Part[] = [];
  /** A puzzle on one line with nothing around it, as in big files, which needs no parts. */
  #plain: Entry | undefined;
  #hasRules = false;
  #hasSeenFields = false;
  /** Whether the last puzzle has left, so that fields below it come too late. */
  #isHandedOut = false;
  /** The line being read, if it is only a run of symbols. */
  #squares: string | undefined;
  /** A rule that may be meant for puzzles below its own. */
  #unplaced: Field | undefined;

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  /** Whether the last that came, gaps and remarks aside, is a puzzle's squares or rules. */
  get endsInGrid(): boolean {
    const last = this.#parts.findLast(({ kind }) => kind !== "gap" && kind !== "sign");
    return last ? (isSquares(last) || isRule(last)) && this.#parts.some(isSquares) : this.#plain !== undefined;
  }

  /** Takes the line if it has fields, or goes on with a map of regions. */
  takeFields(line: Line): boolean {
    const { text } = line;
    this.#squares = /^\s*([\w.*-]{25,256})\s*$/.exec(text)?.[1];
    if (this.#continuesMap(text)) return true;
    const fields = ruleFieldsIn(line);
    const loose = fields ? undefined : looseRulesIn(line);
    if (loose) this.#add({ kind: "loose", field: loose });
    for (const field of fields ?? []) this.#add({ kind: "field", field });
    if (fields || loose) return true;
    const place = line.placeAt(0);
    if (isAuthorField(text.trimStart()) && !/[:=].*[;:=]/.test(text)) {
      this.take({ kind: "words", text, place });
      return true;
    }
    if (!isTitleField(text.trimStart())) return false;
    const doubt = doubtIn(text, text.replace(/[^;]*/, ""), place.line, false);
    if (this.#parts.some(({ kind }) => kind === "title") && this.#parts.some(isSquares)) this.#close();
    this.#add({
      kind: "title",
      field: { text: text.trim(), ...place },
      passOn: (collector) => (doubt ? collector.takeDoubt(doubt) : collector.take({ kind: "words", text, place })),
    });
    return true;
  }

  take(found: Found): void {
    const passOn = (collector: Collector): void => collector.take(found);
    if (found.kind === "puzzle") this.takePuzzle(found.entry);
    else if (found.kind === "empty") this.#add({ kind: "gap", passOn });
    else if (found.kind === "words")
      this.#add({ kind: "words", field: { text: found.text.trim(), ...found.place }, passOn });
    else if (found.kind !== "row") this.#add({ kind: "sign", passOn });
    // A spreadsheet's empty row among the fields is a gap.
    else if (this.#hasRules && this.#isBelowGrid() && found.row.cells.every(({ text }) => /^[-_*]?$/.test(text)))
      this.#add({ kind: "gap" });
    else {
      if (this.#isBelowGrid()) this.#turnPage();
      this.#add({ kind: "row", row: found.row, passOn });
    }
  }

  takePuzzle(entry: Entry): void {
    if (this.#parts.length > 0 && this.#parts.some(isSquares)) this.#turnPage();
    this.#releasePlain();
    if (this.#parts.length === 0 && !this.#unplaced && entry.status === "read") this.#plain = entry;
    else
      this.#parts.push({
        kind: "line",
        entry,
        squares: this.#squares,
        passOn: (collector) => collector.takePuzzle(entry),
      });
  }

  /** Takes puzzles from lines in a row. Fields can belong only to the first and the last. */
  takeRun(run: readonly Entry[]): void {
    let next = 0;
    while (next < run.length && (next === 0 || !this.#plain)) this.takePuzzle(run[next++]);
    if (next === run.length) return;
    this.#releasePlain();
    this.#collector.takeRun(run.slice(next, -1));
    this.#plain = run.at(-1);
  }

  takeDoubt(doubt: Doubt, firstLine?: number): void {
    this.#add({ kind: "sign", passOn: (collector) => collector.takeDoubt(doubt, firstLine) });
  }

  end(): Entry[] {
    this.#close();
    this.#collector.end();
    return this.#collector.drain(true);
  }

  /** The entries that no line to come can change. */
  drain(): Entry[] {
    return this.#collector.drain(false);
  }

  /** Hands out a puzzle on one line, unless there is cause to expect fields below it. */
  flush(): Entry[] {
    const waits = this.#hasSeenFields || this.#parts.some(({ kind }) => kind === "title");
    if (waits || !(this.#plain || this.#parts.some(({ kind }) => kind === "line"))) return [];
    this.#close();
    this.#isHandedOut = true;
    return this.#collector.drain(true);
  }

  #add(part: Part): void {
    if (part.kind === "gap" && this.#parts.at(-1)?.kind === "gap") return;
    const entry = this.#plain;
    this.#plain = undefined;
    if (entry) this.#parts.push({ kind: "line", entry, passOn: (collector) => collector.takePuzzle(entry) });
    if (this.#isHandedOut && isRule(part) && "field" in part && !this.#parts.some(isSquares)) {
      const message =
        "this rule came after its puzzle was answered without it. Put it on the puzzle's line, after a semicolon.";
      this.#parts.unshift({ kind: "line", entry: invalid(part.field, message) });
    }
    this.#hasRules ||= isRule(part);
    this.#hasSeenFields ||= isRule(part);
    if (this.#parts.push(part) > (this.#hasRules ? PARTS_HELD.withRules : PARTS_HELD.classic)) this.#close();
  }

  #continuesMap(text: string): boolean {
    const last = this.#parts.at(-1);
    if (last?.kind !== "field" || !/^regions/i.test(last.field.text) || isWholeMap(last.field, this.#parts))
      return false;
    if (!/^[\w\s,/|+-]*$/.test(text) || text.length > 1000) return false;
    const field = { ...last.field, text: last.field.text + text.replace(/\W/g, "") };
    this.#parts.splice(-1, 1, { kind: "field", field });
    return true;
  }

  /** Whether a row that comes now begins another puzzle. */
  #isBelowGrid(): boolean {
    if (this.#plain) return true;
    const at = this.#parts.findLastIndex(isSquares);
    const [last, after] = [this.#parts[at], this.#parts.slice(at + 1)];
    if (last?.kind !== "row") return at >= 0;
    if (after.length === 0) return false;
    const width = last.row.cells.length;
    const rows = this.#parts.filter((part) => part.kind === "row" && part.row.cells.length === width).length;
    return after.some((part) => "field" in part) || rows >= width || (rows === 1 && width === 16 && this.#hasRules);
  }

  #turnPage(): void {
    const start = this.#plain ? 0 : startOfNext(this.#parts);
    if (start === undefined)
      this.#unplaced = this.#parts.flatMap((part) => (isRule(part) && "field" in part ? part.field : [])).at(-1);
    const next = this.#parts.splice(start ?? this.#parts.length);
    this.#close(start === undefined);
    [this.#parts, this.#hasRules] = [next, next.some(isRule)];
  }

  #releasePlain(): void {
    if (this.#plain) this.#collector.takePuzzle(this.#plain);
    this.#plain = undefined;
  }

  #close(isInDoubt = false): void {
    this.#releasePlain();
    const parts = this.#parts;
    [this.#parts, this.#hasRules] = [[], false];
    const first = parts.find(isSquares);
    const unplaced = first && (isInDoubt || !hasHeading(parts)) ? this.#unplaced : undefined;
    const isSheet = unplaced !== undefined || parts.some(isRule);
    this.#isHandedOut = false;
    if (!isSheet) {
      for (const { passOn } of parts) passOn?.(this.#collector);
      return;
    }
    if (!first) {
      for (const part of parts) {
        if (!isRule(part) || !("field" in part)) part.passOn?.(this.#collector);
        else {
          const message = `found ${JSON.stringify(part.field.text.slice(0, 60))}, but no grid above it.`;
          this.#collector.takeDoubt({ refusal: invalid(part.field, message), isGeneral: true });
        }
      }
      return;
    }
    const above = parts.slice(0, parts.indexOf(first));
    if (above.some(({ kind }) => kind === "title" || kind === "words")) this.#collector.takeTitle();
    for (const part of above) if (part.kind === "sign" || part.kind === "gap") part.passOn?.(this.#collector);
    const entry = readSheet(first, unplaced ? [...parts, { kind: "field", field: unplaced }] : parts);
    const message = `it is not clear which puzzles ${JSON.stringify(unplaced?.text.slice(0, 60))} is for. Put each puzzle's fields straight below its grid, then an empty line.`;
    this.#collector.takeSheet(unplaced ? { ...invalid(unplaced, message), line: entry.line } : entry);
    for (const part of parts.slice(above.length)) if (part.kind === "sign") part.passOn?.(this.#collector);
    const heading = parts.find(isRule);
    if (hasHeading(parts) && heading && "field" in heading) this.#unplaced ??= heading.field;
  }
}
