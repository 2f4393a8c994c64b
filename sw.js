// Keeps one whole release for offline play. The build puts BUILD above this.
//
// All of a release but its few top-level files lives in a folder named after its content. So a
// page can only ever load its own release, and a new worker may take over in mid-game.
const { release, hashes, topLevel, languages, isLive } = BUILD;
const PAGE = "index.html";
const PATIENCE_MS = 2000;
const LIMITS_MS = { default: 60_000, "no-cache": 20_000 }; // by kind of fetch

// A language is kept once a page asks for it, but a page can always fall back on English.
const wordsOf = (codes) =>
  codes.flatMap((code) => ["start", "later"].map((part) => `${release}/${code}.${part}.bin`));
const ON_REQUEST = wordsOf(languages).filter((path) => !path.endsWith("/en.later.bin"));
const ESSENTIAL = Object.keys(hashes).filter((path) => !ON_REQUEST.includes(path));

const scope = new URL(registration.scope);
// Paths cannot hold a space, so one copy's names never begin like another's.
const OURS = `dots-and-boxes:${scope.pathname} `;
const CACHE = OURS + release;
const address = (path) => new URL(path, scope).href;
const cached = (path, cacheName = CACHE) =>
  caches.match(address(path), { cacheName, ignoreVary: true });

function pathOf(url) {
  const { origin, pathname } = new URL(url);
  if (origin !== scope.origin || !pathname.startsWith(scope.pathname)) return null;
  const path = pathname.slice(scope.pathname.length);
  // The one page serves for all, since it takes its language from its address.
  // GitHub Pages also serves each page without its ending.
  return ["", "index", ...languages].includes(path.replace(/\.html$/, "")) ? PAGE : path;
}

async function download(path, cache) {
  const signal = AbortSignal.timeout(LIMITS_MS[cache]);
  const response = await fetch(address(path), { integrity: hashes[path], cache, signal });
  // Some hosts answer for a missing file with a page of their own.
  const isPage = /html/.test(response.headers.get("Content-Type"));
  if (!response.ok || (isPage && !path.endsWith(".html"))) throw new Error(`${path} is missing`);
  // A copy, since a response that was redirected cannot answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

async function releaseOf(page) {
  return (await page.clone().text()).match(/data-release="?(v-\w+)/)?.[1];
}

async function isWhole() {
  const found = await Promise.all([PAGE, ...ESSENTIAL].map((path) => cached(path)));
  return found.every(Boolean);
}

// Top-level files may be edited or left out, so they are taken as they come. Only the page must
// be there, and name this release.
async function keepTopLevel(page) {
  const cache = await caches.open(CACHE);
  const keep = async (path) => cache.put(address(path), await download(path, "no-cache"));
  await Promise.allSettled(topLevel.filter((path) => path !== PAGE).map(keep));
  await cache.put(address(PAGE), page);
}

// By any release, so that a new one opens offline in the player's language too.
async function languagesKept() {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const has = (code) => kept.flat().some(({ url }) => url.endsWith(`/${code}.start.bin`));
  return languages.filter(has);
}

// Nothing is stored until all has arrived intact.
async function fill() {
  const paths = [...new Set([...ESSENTIAL, ...wordsOf(await languagesKept())])];
  const [page, ...files] = await Promise.all([
    download(PAGE, "no-cache"),
    ...paths.map((path) => download(path, "default")),
  ]);
  if ((await releaseOf(page)) !== release) throw new Error("The page is of another release");
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(paths.map((path, at) => cache.put(address(path), files[at])));
    await keepTopLevel(page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function keepWords(codes) {
  const cache = await caches.open(CACHE);
  for (const path of wordsOf(codes).filter((each) => each in hashes)) {
    if (!(await cached(path))) await cache.put(address(path), await download(path, "default"));
  }
}

// The owner may have edited them. A newer release's page waits for that release's own worker.
async function keepUp() {
  const page = await download(PAGE, "no-cache");
  if ((await releaseOf(page)) === release) await keepTopLevel(page);
}

// An older release stays for as long as another tab might be playing it.
async function dropOldReleases() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => pathOf(tab.url) === PAGE);
  if (ours.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

async function answerTopLevel(request, path) {
  const kept = await cached(path);
  if (!kept) return fetch(request);
  // Under `serve`, the answer is an edit or the error that it caused, however long it takes.
  if (isLive) return fetch(request).catch(() => kept);
  if (path !== PAGE) return kept;
  // The page names the release, so the network is asked first. One that is slow or absent, or
  // answers with a page of its own, must not hold up a game that is already here.
  const fresh = download(path, "no-cache").then(
    async (response) => ((await releaseOf(response)) ? response : kept),
    () => kept,
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return (await isWhole()) ? Promise.race([fresh, patience]) : fresh;
}

async function answerFromRelease(request, path) {
  return (await cached(path, OURS + path.split("/")[0])) ?? fetch(request);
}

// A page is told its own release's name if it would open offline.
async function greet(tab, { release: itsRelease, wanted = [] }) {
  const wasWhole = await isWhole();
  if (!wasWhole) await fill(); // a sibling project may have wiped the cache
  await keepWords(wanted);
  if (itsRelease === release) await dropOldReleases();
  if (pathOf(tab.url) === PAGE && (await caches.has(OURS + itsRelease))) {
    tab.postMessage(itsRelease);
  }
  if (wasWhole) await keepUp();
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.waitUntil(greet(event.source, event.data).catch(() => {}));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  // The page adds `renewed` to get past every cache.
  if (request.method !== "GET" || !path || new URL(request.url).searchParams.has("renewed")) return;
  if (topLevel.includes(path)) event.respondWith(answerTopLevel(request, path));
  else if (/^v-\w+\//.test(path)) event.respondWith(answerFromRelease(request, path));
});
