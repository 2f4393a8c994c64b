// Starts the service worker, and shows when it has this very release, in the language on show.
import { adapter, isKeptByHost } from "./host.js";
import { checkRelease } from "./updates.js";

const SCRIPT = "sw.js";
const root = document.documentElement;
const wanted = new Set();
let greet = () => {};

export function keepLanguages(...codes) {
  for (const code of codes) wanted.add(code);
  greet();
}

// Registering again would wait behind any check for an update, even one from an earlier visit. A
// browser may put that check off, and a bad connection may stall it.
async function register(serviceWorker) {
  const known = await serviceWorker.getRegistration();
  const isOurs = known?.active?.scriptURL === new URL(SCRIPT, location.href).href;
  return isOurs ? known : serviceWorker.register(SCRIPT);
}

// Frames with an opaque origin or blocked storage have no service worker, and throw here.
export async function keepOffline() {
  if (isKeptByHost || adapter) return;
  const { release } = root.dataset;
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => {
    if (data === release) root.dataset.offline = "ready";
  };
  const registration = await register(serviceWorker);
  // A browser that blocks service workers may register nothing.
  greet = () => registration?.active?.postMessage({ release, wanted: [...wanted] });
  let hasHadOne = Boolean(serviceWorker.controller);
  serviceWorker.oncontrollerchange = () => {
    greet();
    if (hasHadOne) checkRelease();
    hasHadOne = true;
  };
  keepLanguages(root.lang);
  await registration.update();
}
