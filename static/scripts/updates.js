// Notices that a newer release is out. A page that is not in use takes it, and any other offers it.
import { diagnose, renewOnce } from "./failure.js";
import { isFramed } from "./host.js";

const HOURLY_MS = 3_600_000;
let isTouched = false;
let offer;

export const touched = new Promise((resolve) => {
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, resolve, true);
}).then(() => {
  isTouched = true;
});

const isOutdated = async () => navigator.onLine && (await diagnose()) === "outdated";

export async function renewIfUnused(isUsed = () => false) {
  if ((await isOutdated()) && !isTouched && !isUsed()) renewOnce();
}

// A service worker asks the network for the page. Without one, the browser's cache may not have.
export function renewIfStale() {
  const [{ transferSize, workerStart } = {}] = performance.getEntriesByType("navigation");
  const isHosted = () => isFramed && document.documentElement.dataset.state === "ready";
  if (transferSize === 0 && !workerStart) renewIfUnused(isHosted);
}

export async function checkRelease() {
  if (offer && !document.hidden && (await isOutdated())) offer();
}

// A frame's reloading is its host's affair.
export function watchReleases(action) {
  if (isFramed) return;
  offer = action;
  setInterval(checkRelease, HOURLY_MS);
  document.addEventListener("visibilitychange", checkRelease);
  addEventListener("online", checkRelease);
}
