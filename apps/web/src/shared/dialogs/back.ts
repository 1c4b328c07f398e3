// Back closes a sheet, as it does in a phone's own apps, and does not leave the page behind it.
import { effect } from "@preact/signals";
import { sheet } from "../ui/sheet.js";

const isSheetEntry = (): boolean => history.state === "sheet";
/** The address of the extra history entry, while that is the current one. */
let coveredAddress = isSheetEntry() ? location.href : undefined;

export function closeSheetsOnBack(): void {
  effect(() => {
    if (!sheet.value || isSheetEntry()) return;
    history.pushState("sheet", "");
    coveredAddress = location.href;
  });
  addEventListener("popstate", () => {
    if (coveredAddress === location.href && !isSheetEntry()) {
      // The entry outlives its sheet, since taking it away could undo a navigation. Then Back has to pass over it.
      if (sheet.value) sheet.value = undefined;
      else history.back();
    }
    coveredAddress = isSheetEntry() ? location.href : undefined;
  });
}
