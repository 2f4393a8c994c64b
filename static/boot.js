// Runs before the first paint. The build puts it into index.html, so it runs whatever else fails.
(() => {
  const root = document.documentElement;
  const query = new Map(
    [...new URLSearchParams(location.search.toLowerCase())].map((pair) => pair.map((s) => s.trim())),
  );
  root.dataset.state = "loading";
  root.toggleAttribute("data-embed", query.get("embed") === "1");

  // Written here because in a sandboxed frame WebKit matches nothing to 'self'.
  const own = `'self' ${location.origin}`;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `default-src 'none'; script-src ${own} 'wasm-unsafe-eval'; worker-src ${own} blob:;
    connect-src ${own}; style-src ${own}; img-src ${own}; manifest-src ${own};
    base-uri 'none'; form-action 'none'`.replace(/\s+/g, " ");
  document.head.prepend(policy);

  // The page is laid out for the choices that Python is about to read, so that nothing moves.
  let saved = {};
  try {
    saved = JSON.parse(localStorage.getItem("dots-and-boxes:settings")) ?? {};
  } catch {}
  const chosen = [query.get("size"), saved.size].find((text) => /^[3-6]$/.test(text));
  const size = location.hash.match(/^#([2-7]),/)?.[1] ?? chosen;
  const colors = query.get("colors") ?? saved.colors;
  if (colors === "yellow-purple") root.dataset.colors = colors;
  root.toggleAttribute("data-practice", saved.practice === "on");
  const painter = new MutationObserver(() => {
    const board = document.getElementById("board");
    if (!board) return;
    if (size) board.setAttribute("viewBox", `-30 -30 ${100 * size + 60} ${100 * size + 60}`);
    painter.disconnect();
  });
  painter.observe(root, { childList: true, subtree: true });

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  async function fail() {
    await parsed;
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    document.getElementById("headline").textContent = "Not loaded";
    document.getElementById("alert").textContent =
      "The game could not load. Check your connection, then try again.";
    document.getElementById("retry").onclick = () => location.reload();
  }
  addEventListener("error", ({ target }) => /icon|manifest/.test(target.rel) || fail(), true);
  addEventListener("unhandledrejection", fail);
  // A download that stalls raises nothing. If it does finish after all, the game still starts.
  setTimeout(fail, 25_000);

  Promise.all([import("./static/guards.js"), parsed])
    .then(async ([{ install }]) => {
      // PyScript opens a database that the game never uses, and throws where storage is blocked.
      Object.defineProperty(window, "indexedDB", { value: { open: () => ({}) } });
      install(fail);
      const { config, hooks } = await import("./static/vendor/core.js");
      if (!config.mpy?.interpreter) fail();
      // PyScript would compile these with eval, for workers that this page never asks it for.
      hooks.worker.onBeforeRunAsync.clear();
      hooks.main.onReady.add(({ io }) => {
        io.stderr = (error) => (console.error(error), fail());
      });
    })
    .catch(fail);
})();
