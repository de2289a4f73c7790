// The service worker of a hosted page. It prefers the host's files, so that a new version replaces
// the old one at once, and keeps copies for when the network is off or slow. Games are not its
// business: they are in IndexedDB, which no update touches.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);

const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const PATIENCE = 3000;
/** Another copy of the page may be in another folder of the same site. */
const CACHE = `piskvorky ${worker.registration.scope}`;

/** @type {(file: string) => string} */
const addressOf = (file) => new URL(file, worker.registration.scope).href;

/** @type {(address: string) => Promise<Response>} */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A browser refuses a page that came by a redirect, as from `./` to `index.html`. A copy has no such past.
  const copy = new Response(response.body, response);
  await (await caches.open(CACHE)).put(address, copy.clone());
  return copy;
}

/** @type {(address: string, fresh: Promise<Response>) => Promise<Response>} */
async function freshOrKept(address, fresh) {
  const kept = await (await caches.open(CACHE)).match(address);
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(addressOf).map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (!FILES.map(addressOf).includes(address)) return;
  const fresh = refresh(address);
  event.respondWith(freshOrKept(address, fresh));
  event.waitUntil(fresh.catch(() => {}));
});
