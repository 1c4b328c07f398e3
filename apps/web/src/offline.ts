import { Workbox } from "workbox-window";
import { notify } from "./shared/ui/notices.js";

/** Installs the service worker, and moves every tab to a new version together. Games are saved, so a reload is free. */
export async function workOffline(): Promise<void> {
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
