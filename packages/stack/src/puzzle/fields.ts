// Which fields a save may have. One that is dropped unread could make it another game, as `variant` would.

/** What programs keep beside a game to describe it. No rule will ever go by these names. */
const LABELS =
  /^(id|name|title|label|author|comment|description|source|date|time(stamp)?|elapsed|(created|updated|saved)(_?at)?)$/i;

/** The first field that is neither known, nor a label, nor empty. */
export function unknownField(saved: object | undefined, known: readonly string[]): string | undefined {
  return Object.entries(saved ?? {}).find(
    ([name, value]) => !known.includes(name) && value !== undefined && value !== null && !LABELS.test(name),
  )?.[0];
}
