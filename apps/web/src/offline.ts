import { notify } from "./shared/ui/notices.js";

/** Installs the service worker, and moves every tab to a new version together. Games are saved, so a reload is free. */
export async function workOffline(): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let hasVersion = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hasVersion) location.reload();
    hasVersion = true;
  });
  const registration = await workers.register("service-worker.js");
  const update = (): void => registration.waiting?.postMessage("take over");
  update();
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", () => {
      if (registration.waiting && registration.active) notify("update", "A new version is ready.", { Reload: update });
    });
  watch();
  registration.addEventListener("updatefound", watch);
}
