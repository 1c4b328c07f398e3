// Which fields a save may have. One that is dropped unread could make it another game, as `variant` would.

/** The names that an object may have, each with those of the object or list of objects that it holds. */
export interface Fields {
  readonly [name: string]: Fields | true;
}

/** What programs keep beside a game to describe it. No rule will ever go by these names. */
const LABELS =
  /^(id|name|title|label|author|comment|description|source|date|time(stamp)?|elapsed|(created|updated|saved)(_?at)?)$/i;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isHarmless = (name: string, value: unknown): boolean =>
  value === undefined || value === null || LABELS.test(name);

/** A copy without the fields that are neither known nor harmless. `onUnknown` is told the name of each. */
export function keepKnown<Value>(value: Value, fields: Fields, onUnknown?: (name: string) => void): Value {
  const copy = (item: unknown): unknown => {
    if (!isObject(item) || Array.isArray(item)) return item;
    const kept = Object.entries(item).flatMap(([name, held]) => {
      const inner = Object.hasOwn(fields, name) ? fields[name] : isHarmless(name, held);
      if (inner) return [[name, inner === true ? held : keepKnown(held, inner, onUnknown)]];
      onUnknown?.(name);
      return [];
    });
    return Object.fromEntries(kept);
  };
  return (Array.isArray(value) ? value.map(copy) : copy(value)) as Value;
}
