// Lets this page open again with no network. Browsers offer that only over HTTPS and on localhost.

export function keepThisPage() {
  navigator.serviceWorker?.register("/offline-worker.js").then(
    async () => {
      const { active } = await navigator.serviceWorker.ready;
      const parts = performance.getEntriesByType("resource").map((entry) => entry.name);
      active?.postMessage([location.origin + location.pathname, ...parts]);
    },
    () => {},
  );
}
