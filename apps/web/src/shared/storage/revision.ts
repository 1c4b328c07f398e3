// A record's revision is a hash of the work in it. So a clock that runs on is no new revision, and two tabs that
// make the same move agree.
import { attempt } from "./attempt.js";

/** Where each topic keeps a person's work. In any other, it is the whole text. */
const WORK: Readonly<Record<string, readonly string[] | undefined>> = {
  game: ["game", "picture"],
  draft: ["value"],
  solve: ["result"],
};

/** Settings and bests are small, and are needed before the database can answer. */
export const isRecord = (key: string): boolean => /^(game|draft|picture|solve|win|lesson)\./.test(key);

export const topicOf = (key: string): string => key.slice(0, key.indexOf("."));

/** The length, and FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** Reading a save may reorder its game's fields. */
const inOrder = (value: unknown): unknown =>
  value?.constructor === Object ? Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)) : value;

/** A move asks for the revisions of the same two texts several times, and a maze's may be megabytes long. */
let recent: readonly { topic: string; text: string; revision: string }[] = [];

/** A record that is not there has the empty revision. */
export function revisionOf(key: string, text: string | undefined): string {
  if (text === undefined) return "";
  const topic = topicOf(key);
  const known = recent.find((each) => each.topic === topic && each.text === text);
  if (known) return known.revision;
  const fields = WORK[topic];
  const data: Record<string, unknown> | null | undefined = fields && attempt(() => JSON.parse(text));
  const work = data && JSON.stringify(fields?.map((name) => inOrder(data[name])));
  const revision = hashOf(work ?? text);
  recent = [{ topic, text, revision }, ...recent.slice(0, 3)];
  return revision;
}

/** Later ones sort after earlier ones. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** The key of the record that this one forked from, or its own. */
export const rootOf = (key: string): string => key.split("+")[0];
export const forkOf = (key: string, id: string): string => `${rootOf(key)}+${id}`;

let lastStamp = 0;

/** The time, but never the same twice: a record and the one that replaces it are saved at once, and the later resumes. */
export function nextStamp(): number {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return lastStamp;
}
