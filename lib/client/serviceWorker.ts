/** TypeScript cannot load the worker's types beside the DOM's, so this names the few in use. */
type ExtendableEvent = { waitUntil(work: Promise<unknown>): void };
type FetchEvent = ExtendableEvent & {
  request: Request;
  respondWith(response: Promise<Response>): void;
};
declare const self: {
  /** Written into the compiled worker by `next.config.mjs`. */
  release: { id: string; files: string[] };
  origin: string;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const PREFIX = "sobremesa-";
const CACHE = PREFIX + self.release.id;
const NETWORK_TIMEOUT_MS = 3000;
const GATEWAY_ERRORS = [502, 503, 504];
const ANY_VARIANT = { ignoreSearch: true, ignoreVary: true };

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.origin || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") {
    event.respondWith(openPage(request));
    event.waitUntil(dropOldReleases());
  } else if (pathname.startsWith("/_next/static/")) {
    event.respondWith(openFile(request));
  }
});

/**
 * Caches the whole release or none of it, so that the cached pages always match the cached scripts.
 */
async function install(): Promise<void> {
  const pages: string[] = await (await fetch("/offline/pages.json", { cache: "no-cache" })).json();
  const cache = await caches.open(CACHE);
  await cache.addAll([...pages, ...self.release.files]);
  await self.skipWaiting();
}

/**
 * Looks in every release's cache, since an old tab still asks for files that the server no longer
 * has.
 */
async function openFile(request: Request): Promise<Response> {
  const response = (await caches.match(request, ANY_VARIANT)) ?? (await fetch(request));
  // A web worker reads the names of its scripts from its own URL, which a cached response's URL
  // would replace.
  return request.destination === "worker" ? new Response(response.body, response) : response;
}

/** Tries the network first, so that a reload always brings the newest release. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request).catch(() => null);
  const cached = await cachedPage(request);
  // A weak signal can leave a request hanging for a minute, so a page that is cached does not wait
  // that long.
  const timeout = new Promise<null>(
    (resolve) => cached && setTimeout(resolve, NETWORK_TIMEOUT_MS, null),
  );
  const response = await Promise.race([fresh, timeout]);
  if (response && !GATEWAY_ERRORS.includes(response.status)) return response;
  return cached ?? (await cachedPage("/offline")) ?? response ?? Response.error();
}

function cachedPage(page: RequestInfo): Promise<Response | undefined> {
  return caches.match(page, { ...ANY_VARIANT, cacheName: CACHE });
}

/** Deletes older caches, but only if one tab is open, since another may still run an old release. */
async function dropOldReleases(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // Caches are listed in order of creation. One after ours belongs to a worker that is still
  // installing.
  const releases = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = releases.slice(0, Math.max(0, releases.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
