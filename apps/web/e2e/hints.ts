/**
 * Runs in the page, which spares hundreds of round trips: takes a sudoku's hints until it is won, or a step of `length`
 * characters is shown. Returns each step's text, and the small digits of every square at its stages.
 */
export async function followHints(length = Number.POSITIVE_INFINITY) {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const message = () => document.querySelector(".message-area [role=status]").textContent;
  const digitsIn = (part) => all("i:not(.stale)", part).map((digit) => digit.textContent.trim());
  const smallDigits = () => all("[role=gridcell]").map((cell) => digitsIn(cell).join(""));
  const change = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  async function button(name) {
    for (; ; await change()) {
      const found = all("button").find(({ textContent }) => textContent === name);
      if (found) return found;
    }
  }
  const steps = [];
  while (!message().includes("Well done")) {
    const hint = await button("Hint");
    const before = smallDigits();
    hint.click();
    (await button("Which technique?")).click();
    const show = await button("Show the step");
    const reasonedFrom = smallDigits();
    show.click();
    const take = await button("Take the step");
    const [text, inUnit] = [message(), all(".unit i:not(.stale)").map((digit) => digit.textContent.trim())];
    if (text.length >= length) break;
    take.click();
    await new Promise((resolve) => setTimeout(resolve));
    steps.push({ text, before, reasonedFrom, inUnit, after: smallDigits() });
  }
  return steps;
}
