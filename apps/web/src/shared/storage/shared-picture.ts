// A picture from the phone's share sheet waits in a cache, on its way from the service worker to the page.

/** The manifest's `share_target` posts to this address. */
export const SHARED_PICTURE = "shared-picture";

export async function keepShared(picture: Blob): Promise<void> {
  await (await caches.open(SHARED_PICTURE)).put(SHARED_PICTURE, new Response(picture));
}

export async function readShared(): Promise<Blob | undefined> {
  return (await caches.match(SHARED_PICTURE, { cacheName: SHARED_PICTURE }))?.blob();
}

export async function dropShared(): Promise<void> {
  await caches.delete(SHARED_PICTURE);
}
