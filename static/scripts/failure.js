// Finds out why the game cannot start, says so, and leaves a release that has been deleted.
// The words are in the page. rescue.js may run this in the page of an older release.
const root = document.documentElement;
const RENEWED = "renewed"; // in the address: this page was fetched past every cache
const PROBE_MS = 5000;
const NEEDED_CSS = ["selector(:has(*))", "(height: 1svh)", "(container-type: size)"];
const EMPTY_WASM = [0, 97, 115, 109, 1, 0, 0, 0];

// A cause that no download could mend, if there is one.
export function obstacle() {
  if (location.protocol === "file:") return "file";
  const isRecent = NEEDED_CSS.every((feature) => CSS.supports(feature));
  if (!isRecent || !document.adoptedStyleSheets || !Intl.Segmenter) return "browser";
  try {
    // It may be missing, or forbidden by a host's policy.
    new WebAssembly.Module(new Uint8Array(EMPTY_WASM));
  } catch {
    return "webassembly";
  }
}

function freshAddress() {
  const address = new URL(location.href);
  address.searchParams.set(RENEWED, Date.now());
  return address;
}

const probe = (address, options) =>
  fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS), ...options });

// Why a download failed, judged by asking for the page itself.
export async function diagnose() {
  try {
    const page = await (await probe(freshAddress())).text();
    const live = page.match(/data-release="?(v-\w+)/)?.[1];
    return live && live !== root.dataset.release ? "outdated" : "files";
  } catch {
    if (window.origin !== "null") return "connection";
    return probe(freshAddress(), { mode: "no-cors" }).then(
      () => "sandbox",
      () => "connection",
    );
  }
}

// A plain reload may be answered by a cache again.
export const renew = () => location.replace(freshAddress());

// Only once, so that a host that keeps sending a stale page causes no loop.
export function renewOnce() {
  const isFirst = !new URLSearchParams(location.search).has(RENEWED);
  if (isFirst) renew();
  return isFirst;
}

// The address as the player knew it.
export function plainAddress() {
  const address = new URL(location.href);
  if (address.searchParams.has(RENEWED)) address.searchParams.delete(RENEWED);
  return address;
}

// A reload trusts the browser's copies of scripts and styles, which may be the trouble.
async function retry(cause) {
  if (cause === "outdated") return renew();
  const copies = cause === "files" ? document.querySelectorAll("[data-vital]") : [];
  const refresh = (tag) => probe(tag.href || tag.src, { cache: "reload" }).then((r) => r.blob());
  await Promise.allSettled([...copies].map(refresh));
  location.reload();
}

export async function fail(knownCause) {
  const cause = knownCause || (await diagnose());
  if (root.dataset.state === "ready" || (cause === "outdated" && renewOnce())) return;
  root.dataset.state = "failed";
  say("headline", "failed");
  raise(cause);
}

function say(id, name) {
  const words = document.getElementById("causes").content;
  document.getElementById(id).textContent = words.getElementById(name).textContent;
}

function raise(cause) {
  say("alert", cause);
  document.getElementById("notice").toggleAttribute("data-raised", true);
  const button = document.getElementById("retry");
  button.hidden = false;
  button.onclick = () => retry(cause);
}

// Python may be past showing anything. It stores each line by itself, so a reload loses none.
export function showFault() {
  raise("broken");
  const [notice, button] = ["notice", "retry"].map((id) => document.getElementById(id));
  document.getElementById("dismiss").onclick = () => {
    notice.removeAttribute("data-raised");
    document.getElementById("alert").textContent = "";
    Object.assign(button, { hidden: true, onclick: null });
  };
}

// Only for what is thrown by Python or through it, since others' scripts may fail too.
export function watchForFaults() {
  const check = (error) => {
    const isOurs = String(error?.stack).includes(`${root.dataset.release}/interpreter.js`);
    if (isOurs || error?.name === "PythonError") showFault();
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}
