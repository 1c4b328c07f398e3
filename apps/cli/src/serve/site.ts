// The web app, held in memory: a rebuild or an upgrade then cannot cut a file, or mix two versions in one page.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { OutgoingHttpHeaders, RequestListener } from "node:http";
import { join, sep } from "node:path";
import { unescape as decodePath } from "node:querystring";
import { lookup } from "mrmime";
import { explainSystemError, UsageError } from "../shared/report.js";

interface Resource {
  readonly body: Buffer;
  readonly headers: OutgoingHttpHeaders;
}

function readResource(path: string): Resource {
  const body = readFileSync(path);
  const type = lookup(path) ?? "application/octet-stream";
  const headers = {
    "content-type": type.startsWith("text/") ? `${type};charset=utf-8` : type,
    "content-length": body.length,
    "cache-control": "no-cache",
    // A sandboxed frame has no origin, and may load a module only with this. The files are the same for everyone.
    "access-control-allow-origin": "*",
    etag: `"${createHash("sha256").update(body).digest("base64url")}"`,
  };
  return { body, headers };
}

function readResources(folder: string): Map<string, Resource> {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const files = names.filter((name) => statSync(join(folder, name)).isFile());
    return new Map(files.map((name) => [`/${name.replaceAll(sep, "/")}`, readResource(join(folder, name))]));
  } catch (error) {
    throw new UsageError(
      `cannot read the web app in ${folder}: ${explainSystemError(error)}. Build or install it again.`,
    );
  }
}

/** Answers requests with the files that the folder holds now. */
export function loadSite(folder: string): RequestListener {
  const resources = readResources(folder);
  return ({ url = "/", headers }, response) => {
    const found = resources.get(decodePath(url.split("?")[0]).replace(/\/$/, "/index.html"));
    if (!found) response.writeHead(404).end();
    else if (headers["if-none-match"] === found.headers.etag) response.writeHead(304, found.headers).end();
    else response.writeHead(200, found.headers).end(found.body);
  };
}
