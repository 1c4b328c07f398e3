/** The colours that the style sheet's tokens have in a theme, for code that paints or computes with them. */
export function readTokens<Token extends string>(tokens: readonly Token[], theme: string): Record<Token, string> {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.dataset.theme = theme;
  const entries = tokens.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries);
}
