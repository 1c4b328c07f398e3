import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSite } from "../src/serve/site.js";
import { scratch } from "./run.js";

test("the site stays whole while its folder changes and goes", async () => {
  const folder = join(scratch, "site");
  mkdirSync(join(folder, "assets"), { recursive: true });
  writeFileSync(join(folder, "index.html"), "first");
  writeFileSync(join(folder, "assets/a b.js"), "script");
  const server = createServer(loadSite(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

  writeFileSync(join(folder, "index.html"), "second, and longer");
  expect(await (await get("/?x=1")).text()).toBe("first");
  rmSync(folder, { recursive: true });
  const script = await get("/assets/a%20b.js");
  expect([await script.text(), script.headers.get("content-type")]).toEqual([
    "script",
    "text/javascript;charset=utf-8",
  ]);
  expect((await get("/assets/a%20b.js", { "if-none-match": script.headers.get("etag") })).status).toBe(304);
  expect((await get("/%zz")).status).toBe(404);
  expect(() => loadSite(folder)).toThrow(/cannot read the web app/);
});
