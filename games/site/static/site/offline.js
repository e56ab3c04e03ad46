// Lets this page open again with no network. Browsers offer that only over HTTPS and on localhost.

export function keepThisPage() {
  const workers = navigator.serviceWorker;
  // An older worker may not have known to keep this page.
  workers?.addEventListener("controllerchange", tellWorker);
  workers?.register("/offline-worker.js").then(tellWorker, () => {});
}

async function tellWorker() {
  const { active } = await navigator.serviceWorker.ready;
  const parts = performance.getEntriesByType("resource").map((entry) => entry.name);
  active?.postMessage([location.origin + location.pathname, ...parts]);
}
