import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { print } from "../shared/output.js";
import { explainSystemError, note, UsageError } from "../shared/report.js";
import { loadSite } from "./site.js";

/** Games are saved per address, so the port stays the same whenever it can. */
const USUAL_PORT = 1515;

async function listen(server: Server, port: number, host: string): Promise<NodeJS.ErrnoException | undefined> {
  return once(server.listen(port, host), "listening").then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error,
  );
}

export async function serve(port: number | undefined, host: string): Promise<void> {
  const site = fileURLToPath(new URL("site", import.meta.url));
  const server = createServer(loadSite(site));
  let failure = await listen(server, port ?? USUAL_PORT, host);
  if (failure?.code === "EADDRINUSE" && port === undefined) {
    note(`Port ${USUAL_PORT} is busy, so this is another. Saved games belong to the address that they were played at.`);
    failure = await listen(server, 0, host);
  }
  if (failure) {
    throw new UsageError(
      `cannot listen on ${host}, port ${port ?? USUAL_PORT}: ${explainSystemError(failure)}. Try another --host or --port; --port 0 picks a free one.`,
    );
  }
  await print(`http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`);
  if (process.stderr.isTTY) note("Open that address in a browser. Ctrl-C stops the server.");
}
