// Keeps one whole version of the site for use offline. A new one waits until a page asks for it.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const SITE_FILES: PrecacheEntry[];
declare const skipWaiting: () => Promise<void>;

declare const clients: { claim(): Promise<void> };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });
addEventListener("activate", () => clients.claim());
addEventListener("message", () => skipWaiting());
