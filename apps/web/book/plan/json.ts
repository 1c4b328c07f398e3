import { evaluate, type ObjectNode, parse, traverse } from "@humanwhocodes/momoa";
import { BookError } from "../error.js";

const fault = (line: number, column: number, message: string): BookError =>
  new BookError("bad-plan", `line ${line}, column ${column}: ${message}`);

/** JSON lets the later of two fields win, unseen. */
function refuseRepeats({ members }: ObjectNode): void {
  const seen = new Set<unknown>();
  for (const { name } of members) {
    const [key, { line, column }] = [evaluate(name), name.loc.start];
    if (seen.has(key)) throw fault(line, column, `${JSON.stringify(key)} is given twice. Keep one.`);
    seen.add(key);
  }
}

/** As `JSON.parse`, whose errors have no line in every browser. */
export function readJson(text: string): unknown {
  if (text.trim() === "") throw new BookError("bad-plan", "the plan is empty.");
  try {
    traverse(parse(text), { enter: (node) => node.type === "Object" && refuseRepeats(node as ObjectNode) });
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof BookError) throw error;
    const { line, column, message } = error as Error & { line?: number; column: number };
    if (line === undefined) throw new BookError("bad-plan", `this is not JSON that can be read. ${message}`);
    throw fault(line, column, `this is not JSON. ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}
