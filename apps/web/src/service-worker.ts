// Keeps one whole version of the site for use offline. A new one waits until a page asks for it.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { dropShared, keepShared, SHARED_PICTURE } from "./shared/storage/shared-picture.js";

declare const SITE_FILES: PrecacheEntry[];
declare const skipWaiting: () => Promise<void>;

declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: "activate" | "message", listener: () => void): void;
declare function addEventListener(
  type: "fetch",
  listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
): void;

/** The picture never reaches the host. If it cannot be kept, the page says that none came. */
async function takeShared(request: Request): Promise<Response> {
  try {
    await dropShared();
    const picture = (await request.formData()).get("picture");
    if (picture instanceof Blob) await keepShared(picture);
  } catch {}
  // After a 303, a reload does not post again.
  return Response.redirect(new URL("./#/scan?shared", location.href), 303);
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === new URL(SHARED_PICTURE, location.href).href)
    event.respondWith(takeShared(event.request));
});
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });
addEventListener("activate", () => clients.claim());
addEventListener("message", () => skipWaiting());
