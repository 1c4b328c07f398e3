import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that an environment variable names, or else the first of these programs on the PATH. */
export function findBrowser(variable: string, names: readonly string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its full path.`);
  return found;
}
