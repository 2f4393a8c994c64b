// Runs before the first paint, and starts PyScript. It listens for no error but its own, since
// hosts and browser extensions add scripts that may fail.
import { addressOf, bundle, bundleAfterWasm, noteArrival, onSilence, wasm } from "./downloads.js";
import { hearEarlyPresses } from "./early.js";
import { fail, obstacle, plainAddress, showFault, watchForFaults } from "./failure.js";
import { parsed, preparePaint, shapeBoard } from "./first-paint.js";
import { guardsFor, setAddress } from "./guards.js";
import { adapter, isFramed } from "./host.js";
import { firstWords, translate } from "./language.js";
import { keepOffline } from "./offline.js";
import { holdEverything } from "./parts.js";
import { writeFiles } from "./python.js";
import { renewIfStale, watchReleases } from "./updates.js";

const SILENCE_MS = 25_000;
const root = document.documentElement;
const whole = parsed("end");
const translated = translate(whole).then(shapeBoard);
const giveUp = (cause) => translated.then(() => fail(cause));

// Set here, and not in the page, because in a sandboxed frame WebKit matches nothing to 'self'.
function setPolicy() {
  const own = `'self' ${location.origin}`;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval'`,
    `worker-src ${own} blob:`,
    ...["connect", "style", "img", "manifest"].map((kind) => `${kind}-src ${own}`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  document.head.prepend(policy);
}

const styled = () =>
  new Promise((resolve, reject) => {
    const ours = (then) => (event) => event.target.href === addressOf("game.css") && then(event);
    document.addEventListener("load", ours(resolve), true);
    document.addEventListener("error", ours(reject), true);
  });

// A failed download is reported once, by `start`. PyScript is left waiting for it.
const unlessFailed = (download) => download.catch(() => new Promise(() => {}));

function ready(offerUpdate) {
  document.getElementById("retry").onclick = null;
  root.dataset.state = "ready";
  watchForFaults();
  watchReleases(offerUpdate);
  if (location.href !== plainAddress().href) setAddress(plainAddress(), history.state);
  holdEverything()
    .then(keepOffline)
    .catch(() => {});
}

async function start() {
  new PerformanceObserver(noteArrival).observe({ type: "resource" });
  // A script that stalls raises nothing. If it does arrive after all, the game still starts.
  const stopWatching = onSilence(SILENCE_MS, giveUp);
  // A fetch made before the page's preloads are read would be a second one.
  const code = whole.then(() => bundleAfterWasm("start"));
  if (/^#\d/.test(location.hash)) bundle("links").catch(() => {}); // Python will ask for it
  const files = Promise.all([code, isFramed && bundle("frame"), translated.then(firstWords)]);
  const runtime = whole.then(() => import(addressOf("interpreter.js")));
  await Promise.all([files, startPyScript(runtime, files, stopWatching)]);
}

async function startPyScript(runtime, files, onStarted) {
  const [interpreter] = await Promise.all([runtime, translated, styled()]);
  interpreter.useWasm(unlessFailed(wasm()));
  const { hooks } = await import(addressOf("core.js"));
  // PyScript would compile these with eval, for workers that this page never asks it for.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onBeforeRunAsync.add(async ({ interpreter: python, io }) => {
    onStarted();
    writeFiles(python, Object.assign({}, ...(await unlessFailed(files))));
    globalThis.guards = guardsFor(python, ready, () => giveUp());
    io.stderr = (error) => {
      console.error(error);
      if (root.dataset.state === "ready") showFault();
      else giveUp("fault");
    };
  });
}

root.dataset.state = "loading";
preparePaint();
const cause = obstacle();
if (cause) {
  giveUp(cause);
} else {
  if (!adapter) setPolicy(); // A portal's SDK and its adverts need what no policy can list.
  hearEarlyPresses();
  renewIfStale();
  start().catch(() => giveUp());
}
