// `maze solve --scenario`: many trips on one map, each beside the length that its file gives.
import { MazeError, parseScenarios, type Route, Router, type Scenario, type Square } from "@puzzlestack/maze";
import { openInput, readText } from "../shared/input.js";
import { plural } from "../shared/output.js";
import { atInput, EXIT, note, raiseExit, showStatus, UsageError } from "../shared/report.js";
import { deliverLines } from "../shared/save-file.js";
import { pictureOf } from "./draw.js";
import { load } from "./load.js";
import type { SolveArguments } from "./options.js";
import { routerNamed } from "./search.js";
import { rounded } from "./summary.js";

const pairOf = ({ row, column }: Square): number[] => [row, column];

/** The published files give 0 for a trip that has no way. */
const hasNoWay = ({ start, finish, length }: Scenario): boolean =>
  length === 0 && (start.row !== finish.row || start.column !== finish.column);

const isAsGiven = (route: Route, scenario: Scenario): boolean =>
  route.status === "solved" ? Math.abs(route.cost - scenario.length) <= scenario.tolerance : hasNoWay(scenario);

const sayCost = (route: Route): string => (route.status === "solved" ? `${rounded(route.cost, 8)}` : "no way through");

function toLine(route: Route, scenario: Scenario, { json, summary }: SolveArguments): string {
  const { line, length: expected } = scenario;
  const [start, finish] = [scenario.start, scenario.finish].map(pairOf);
  if (!json) return `${start} to ${finish}: ${sayCost(route)}`;
  const path = route.status === "solved" && !summary ? Array.from(route.path, pairOf) : undefined;
  return JSON.stringify({ line, start, finish, expected, matches: isAsGiven(route, scenario), ...route, path });
}

export async function runScenarios(file: string, args: SolveArguments): Promise<void> {
  if (pictureOf(args.output))
    throw new UsageError("a picture shows one trip. In place of --scenario, give --diagonals, --start and --finish.");
  if (file === "-" && (args.input ?? "-") === "-")
    throw new UsageError("the map and the scenarios cannot both come from standard input.");
  // The map's own ends play no part.
  const { maze } = await load(args, (text) => /^No (start|finish)/.test(text) || note(text));
  const router = new Router(maze, { diagonals: args.diagonals ?? true });
  const algorithm = router.algorithmFor({ algorithm: routerNamed(args) });
  const input = openInput(file);
  const text = await readText(input);
  const scenarios = atInput(input, () => parseScenarios(text, maze));
  let matching = 0;

  function answer(scenario: Scenario): string | undefined {
    const { line, start, finish, length } = scenario;
    try {
      const route = router.route({ algorithm, start, finishes: [finish] });
      if (isAsGiven(route, scenario)) matching++;
      else {
        const given = hasNoWay(scenario) ? "0, for no way" : length;
        note(
          `${input.name}:${line}: the length differs: the file gives ${given}, and ${algorithm} finds ${sayCost(route)}.`,
        );
        raiseExit(EXIT.noSolution);
      }
      return args.json || !args.summary ? toLine(route, scenario, args) : undefined;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      note(`${input.name}:${line}: ${error.message}`);
      raiseExit(EXIT.badInput);
      return args.json ? JSON.stringify({ status: "invalid", line, error: error.message }) : undefined;
    }
  }

  function* lines(): Generator<string> {
    for (const [done, scenario] of scenarios.entries()) {
      showStatus(`Scenario ${done + 1} of ${scenarios.length}`);
      const line = answer(scenario);
      if (line !== undefined) yield line;
    }
    if (args.summary && !args.json) yield tally();
  }

  const tally = (): string =>
    `${plural(scenarios.length, "scenario")}: ${plural(matching, "length")} as the file gives.`;
  await deliverLines(args.output, lines());
  if (!args.summary || args.json) note(tally());
}
