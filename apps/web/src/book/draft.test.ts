import { expect, test, vi } from "vitest";
import { openTab, settle } from "../../test/tab.js";
import { PRESETS } from "./presets.js";

const notices = vi.hoisted(() => ({ undo: undefined }));
vi.mock("../shared/ui/notices.js", () => ({
  notify: (_topic, _text, { Undo }) => Object.assign(notices, { undo: Undo }),
  dismiss: () => Object.assign(notices, { undo: undefined }),
}));

async function openBook(session) {
  const tab = await openTab(session);
  const book = await import("./draft.js");
  return { ...book, tab, stored: () => tab.keysUnder("draft.book.").length };
}

const PICTURE = Uint8Array.of(0, 137, 255);
const OWN = { kind: "sudoku", puzzles: "1..." };

test("presets do not pile up, and get new seeds until one is chosen", async () => {
  const book = await openBook();
  const seeds = new Set();
  for (const preset of Object.values(PRESETS)) {
    book.startFrom(preset);
    seeds.add(book.draft.value.seed);
  }
  expect(seeds.size).toBeGreaterThan(1);
  book.changeBook({ seed: "wedding" });
  for (const preset of Object.values(PRESETS)) book.startFrom(preset);
  expect([book.draft.value.seed, book.stored()]).toEqual(["wedding", 1]);
  for (let tries = 0; tries < 5; tries++) book.reseed();
  expect(book.plans.others.map(({ value }) => value.seed)).toEqual(["wedding"]);
});

test("no limit drops an earlier plan, and one that comes again has no twin", async () => {
  const book = await openBook();
  for (let at = 0; at < 60; at++) book.replaceDraft({ title: `Plan ${at % 30}`, sections: [] }, "Opened.");
  expect(book.plans.others.map(({ value }) => value.title)).toEqual(
    Array.from({ length: 29 }, (_, at) => `Plan ${28 - at}`),
  );
});

test("Undo keeps what has been changed since", async () => {
  const book = await openBook();
  book.replaceDraft({ sections: [OWN] }, "Opened.");
  book.removeSection(0);
  book.changeBook({ title: "Since" });
  notices.undo();
  expect(book.draft.value).toEqual({ title: "Since", sections: [OWN] });
  book.setSection(0, { kind: "sudoku" }, "Using new puzzles.");
  book.changeBook({ title: "Later" });
  notices.undo();
  expect([book.draft.value.sections, book.plans.others[0].value.title]).toEqual([[OWN], "Later"]);
});

test("a picture stays with its own plan, which a change that drops it leaves behind", async () => {
  const first = await openBook();
  const plan = { sections: [{ kind: "maze", mask: "a.png" }] };
  first.replaceDraft({ sections: [{}] }, "Opened.");
  first.setSection(0, plan.sections[0], "Using a.png.", { "a.png": PICTURE });
  await settle(first.tab);
  const book = await openBook(first.tab.close());
  expect([book.draft.value, book.files.value]).toEqual([plan, { "a.png": PICTURE }]);
  book.replaceDraft({ ...plan, title: "From a link" }, "Opened.");
  expect(book.files.value).toEqual({});
  notices.undo();
  book.setSection(0, { kind: "maze", shape: "heart" });
  expect(book.files.value).toEqual({});
  const [{ key, value }] = book.plans.others;
  book.openEarlier(key, value);
  expect(book.files.value).toEqual({ "a.png": PICTURE });
});

test("leaving a preset spares what another tab has made of it", async () => {
  const one = await openBook();
  one.changeBook({ title: "Mine" });
  one.startFrom(PRESETS.Mazes);
  await settle(one.tab);
  const other = await openBook();
  other.changeBook({ title: "Theirs" });
  await settle(other.tab);
  const { key, value } = one.plans.others[0];
  one.openEarlier(key, value);
  expect(one.plans.others.map(({ value }) => value.title)).toEqual(["Theirs"]);
});
