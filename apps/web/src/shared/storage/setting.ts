import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { embed } from "../session/address.js";
import { attempt } from "./attempt.js";
import { read, write } from "./storage.js";

const reloads: (() => void)[] = [];

/** A preference that outlives the visit, the same in every tab. One that does not fit its schema gives way to `initial`. */
export function setting<T>(name: string, schema: v.GenericSchema<T>, initial: T): Signal<T> {
  // An embedded puzzle is as its address says, whatever another frame was asked for.
  if (embed) return signal(initial);
  const key = `setting.${name}`;
  let [text, last]: [string | undefined, T] = [undefined, initial];
  const value = signal(initial);
  const reload = (): void => {
    if (read(key) === text) return;
    text = read(key);
    const stored: unknown = attempt(() => JSON.parse(text ?? ""));
    last = v.is(schema, stored) ? stored : initial;
    value.value = last;
  };
  reload();
  reloads.push(reload);
  value.subscribe((next) => {
    if (next === last) return;
    [text, last] = [JSON.stringify(next), next];
    write(key, text);
  });
  return value;
}

export const flag = (name: string, initial: boolean): Signal<boolean> => setting(name, v.boolean(), initial);

export function reloadSettings(): void {
  for (const reload of reloads) reload();
}
