/** Installs the service worker, and calls back when a newer one has taken over. The page never reloads by itself. */
export function keepOffline(onUpdate: () => void): void {
  // The single file has no manifest, and no service worker beside it.
  if (!("serviceWorker" in navigator) || !document.querySelector("link[rel=manifest]")) return;
  let controlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) onUpdate();
    controlled = true;
  });
  // Private windows refuse service workers; the game then simply needs the network.
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
}
