import { effect, signal } from "@preact/signals";
import { type ComponentType, type JSX, render } from "preact";
import { Workbox } from "workbox-window";
import { HomePage, PURPOSES } from "./home/page.js";
import { embed, type Place } from "./shared/session/address.js";
import { route } from "./shared/session/route.js";
import { KINDS, NAMES } from "./shared/storage/kinds.js";
import { startStorage } from "./shared/storage/start.js";
import { Notices, notify } from "./shared/ui/notices.js";
import { onDemand } from "./shared/ui/on-demand.js";
import { sheet, show } from "./shared/ui/sheet.js";
import { tellOfStorage } from "./shared/ui/storage-notices.js";
import { ThemeButton } from "./shared/ui/theme.js";

const TITLES: Record<Place, string> = {
  ...NAMES,
  artwork: "Artwork",
  book: "Puzzle books",
  daily: "Daily puzzles",
  learn: "Learn",
  make: "Make",
  scan: "Scan a sudoku",
};
const LOADERS: Record<Place, () => Promise<{ Page: ComponentType }>> = {
  maze: () => import("./maze/page.js"),
  fifteen: () => import("./fifteen/page.js"),
  sudoku: () => import("./sudoku/page.js"),
  learn: () => import("./learn/page.js"),
  make: () => import("./make/page.js"),
  scan: () => import("./sudoku/scan/page.js"),
  artwork: () => import("./artwork/page.js"),
  book: () => import("./book/page.js"),
  daily: () => import("./daily/page.js"),
};
const pages = signal<Partial<Record<Place, ComponentType>>>({});

effect(() => {
  const { kind } = route.value;
  document.title = kind ? `${TITLES[kind]} · Puzzlestack` : "Puzzlestack";
  if (!kind) return;
  LOADERS[kind]().then(
    ({ Page }) => {
      pages.value = { ...pages.value, [kind]: Page };
    },
    () => notify("update", `${TITLES[kind]} could not be loaded.`, { Reload: () => location.reload() }),
  );
});

const lessons = onDemand("The lesson", () => import("./learn/lesson.js"));
effect(() => {
  // An open sheet holds the game's keys and clock, so one that cannot be shown is closed.
  if (sheet.value === "lesson") void lessons.load().then((parts) => parts ?? show(undefined)());
});

function App(): JSX.Element {
  const { kind } = route.value;
  const Page = kind ? pages.value[kind] : HomePage;
  const linkTo = (place: string, name: string): JSX.Element => (
    <a key={place} href={`#/${place}`} aria-current={place === kind ? "page" : undefined}>
      {name}
    </a>
  );
  return (
    <div class={embed ? "app embedded" : "app"}>
      {!embed && (
        <header class="site">
          <a class="brand" href="#/" aria-label="Puzzlestack home">
            <img src="icon.svg" alt="" width="28" height="28" />
            <span>Puzzlestack</span>
          </a>
          <nav aria-label="Puzzles">{KINDS.map((each) => linkTo(each, NAMES[each]))}</nav>
          <nav aria-label="Places">{Object.entries(PURPOSES).map(([place, { name }]) => linkTo(place, name))}</nav>
          <ThemeButton />
        </header>
      )}
      {/* Every other page has its own place for notices. */}
      {!(kind && Page) && <Notices />}
      {Page && <Page key={kind} />}
      {lessons.parts.value && <lessons.parts.value.LessonSheet />}
    </div>
  );
}

/** Installs the service worker, and moves every tab to a new version together. Games are saved, so a reload is free. */
async function workOffline(): Promise<void> {
  if (!navigator.serviceWorker) return;
  const workbox = new Workbox("service-worker.js");
  const update = (): void => workbox.messageSkipWaiting();
  let hasVersion = navigator.serviceWorker.controller !== null;
  // The event's own `isUpdate` stays false for as long as the page of a first visit is open.
  workbox.addEventListener("controlling", () => {
    if (hasVersion) location.reload();
    hasVersion = true;
  });
  workbox.addEventListener("waiting", ({ wasWaitingBeforeRegister }) => {
    if (wasWaitingBeforeRegister) update();
    else notify("update", "A new version is ready.", { Reload: update });
  });
  await workbox.register();
}

async function start(): Promise<void> {
  const accent = embed?.accent;
  const accents = onDemand("The accent colour", () => import("./shared/ui/accent.js"));
  await Promise.all([startStorage(), accent !== undefined && accents.load().then((parts) => parts?.setAccent(accent))]);
  render(<App />, document.body);
}

void start();
// The readers of another site came for one puzzle, so they are neither told of storage nor sent the whole app.
if (!embed) {
  tellOfStorage();
  // A browser may refuse service workers, as in a private window. The site then works online only.
  workOffline().catch(() => {});
}
