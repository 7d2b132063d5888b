// Keeps one whole version of the site for use offline. Every file but the page is named after its content.

/** @type {{ version: string, script: string, needed: string[], optional: string[] }} the build puts it in */
// @ts-expect-error
const SITE = SITE_FILES;
/** @type {any} */
const worker = self;
const { scope } = worker.registration;
const FAMILY = `lifekit ${scope} `;
const CACHE = FAMILY + SITE.version;
const PAGE = new URL("index.html", scope).href;
const FILES = [...SITE.needed, ...SITE.optional].map((file) => new URL(file, scope).href);
/** On a network that is there but carries nothing, the kept page is shown after so long. */
const PATIENCE_MILLIS = 3000;

async function install() {
  const page = await fetch(scope, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(SITE.script)) throw new Error("The host has another version's page");
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.needed);
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** This comes only when no tab has the version before. */
async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return newest;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return Promise.race([
    newest.then(
      (response) => (response.status >= 400 ? kept : response),
      () => kept,
    ),
    late,
  ]);
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) (await caches.open(CACHE)).put(request, response.clone()).catch(() => undefined);
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.mode === "navigate" && [scope, PAGE].includes(address))
    event.respondWith(newestPage(event.request));
  else if (FILES.includes(address)) event.respondWith(file(event.request));
});
