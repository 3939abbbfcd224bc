// The page's side of the service worker.

import { createButton } from "./dom.js";
import type { Notices } from "./status.js";
import { say } from "./words.js";

/** It is missing on a site without HTTPS, and refused in some private windows. The page then needs the network. */
const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** Keeps the page for use offline, and offers a new build when one has arrived. */
export async function workOffline(notices: Notices): Promise<void> {
  const registration = await container?.register("offline.js").catch(() => undefined);
  if (!container || !registration) return;
  let isControlled = Boolean(container.controller);
  container.addEventListener("controllerchange", () => {
    // The old build's files are gone. Games and the draft are stored, so a reload loses nothing.
    if (isControlled) location.reload();
    isControlled = true;
  });
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !container.controller) return;
    const update = createButton(say("Update"), () => waiting.postMessage("take over"));
    notices.tell(say("A new version of this page is ready."), "note", update);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

export function keepPictureReaderOffline(): void {
  void container?.ready.then(({ active }) => active?.postMessage("keep the picture reader"));
}
