// Only in the hosted page. Without a service worker it still works, but not offline.

navigator.serviceWorker?.register("offline.js").catch(() => {});
