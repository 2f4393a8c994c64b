// Keeps one whole release for offline play. The build fills in the first three constants.
//
// All of a release but its few top-level files lives in a folder named after its content. So a
// page can only ever load its own release, and a new worker may take over in mid-game.
const RELEASE = "";
const FILES = {}; // path: integrity
const NETWORK_FIRST = false; // under `serve`, so that an edit shows on the next reload

const scope = new URL(registration.scope);
// Paths cannot hold a space, so one copy's names never begin like another's.
const OURS = `dots-and-boxes:${scope.pathname} `;
const CACHE = OURS + RELEASE;
const address = (path) => new URL(path, scope).href;

async function isWhole() {
  return Boolean(await caches.match(address("index.html"), { cacheName: CACHE }));
}

// Nothing is stored until all has arrived intact, and index.html, which marks it whole, goes last.
async function fill() {
  const bodies = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const cache = path.startsWith(RELEASE) ? "default" : "no-cache";
      const get = (cache) => fetch(address(path), { integrity, cache });
      const response = await get(cache).catch(() => get("reload"));
      // A copy, since a response that was redirected cannot answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") };
      return [path, new Response(await response.blob(), { headers })];
    }),
  );
  const cache = await caches.open(CACHE);
  const put = ([path, response]) => cache.put(address(path), response);
  try {
    await Promise.all(bodies.filter(([path]) => path !== "index.html").map(put));
    await put(bodies.find(([path]) => path === "index.html"));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// An older release stays for as long as another tab might be playing it.
async function dropOldReleases() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => pathOf(tab.url) === "index.html");
  if (ours.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

function pathOf(url) {
  const { origin, pathname } = new URL(url);
  if (origin !== scope.origin || !pathname.startsWith(scope.pathname)) return null;
  return pathname.slice(scope.pathname.length) || "index.html";
}

async function answer(request, path) {
  const cacheName = path in FILES ? CACHE : OURS + path.split("/")[0];
  const cached = () => caches.match(address(path), { cacheName });
  if (!NETWORK_FIRST) return (await cached()) ?? fetch(request);
  const response = await fetch(request).catch(() => Response.error());
  const isMissing = response.type === "error" || response.status === 404;
  return (isMissing && (await cached())) || response;
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && path && (path in FILES || /^v-\w+\//.test(path))) {
    event.respondWith(answer(event.request, path));
  }
});

// A page says which release it runs. A cache that a sibling project has wiped is filled again.
addEventListener("message", (event) => {
  const greet = async () => {
    if (!(await isWhole())) await fill();
    if (event.data === address(`${RELEASE}/`)) await dropOldReleases();
    event.source.postMessage("cached");
  };
  event.waitUntil(greet().catch(() => {}));
});
