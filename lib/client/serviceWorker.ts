/** TypeScript cannot load the worker's types beside the DOM's, so this names the few in use. */
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Fetching = Lasting & { request: Request; respondWith(response: Promise<Response>): void };
declare const self: {
  /** Written into the compiled worker by `next.config.mjs`. */
  release: { id: string; files: string[] };
  origin: string;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const PREFIX = "sobremesa-";
const CACHE = PREFIX + self.release.id;
const PATIENCE_MS = 3000;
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

/** All or nothing, so the pages kept always match the scripts kept. */
async function install(): Promise<void> {
  const pages: string[] = await (await fetch("/offline/pages.json", { cache: "no-cache" })).json();
  const cache = await caches.open(CACHE);
  await cache.addAll([...pages, ...self.release.files]);
  await self.skipWaiting();
}

/** From any release: a tab opened before this one still asks for files that the server has lost. */
async function openFile(request: Request): Promise<Response> {
  const response = (await caches.match(request, ANY_VARIANT)) ?? (await fetch(request));
  // A worker finds its scripts named in its own address, which a response's would replace.
  return request.destination === "worker" ? new Response(response.body, response) : response;
}

/** The network first, so that a reload always brings the newest release. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request).catch(() => null);
  const kept = await keptPage(request);
  // A weak signal can leave a request hanging for a minute, and a kept page needs no server.
  const patience = new Promise<null>((resolve) => kept && setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh, patience]);
  if (response && !GATEWAY_ERRORS.includes(response.status)) return response;
  return kept ?? (await keptPage("/offline")) ?? response ?? Response.error();
}

function keptPage(page: RequestInfo): Promise<Response | undefined> {
  return caches.match(page, { ...ANY_VARIANT, cacheName: CACHE });
}

/** Only when the tab that is navigating is the last, as another may still run an old release. */
async function dropOldReleases(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // They come in order of creation, and a later one belongs to a worker that is installing.
  const releases = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = releases.slice(0, Math.max(0, releases.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
