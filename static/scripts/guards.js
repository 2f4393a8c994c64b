// Python cannot catch a JavaScript exception, so whatever may throw is called through here.
import { attempt } from "./attempt.js";
import { handOver } from "./early.js";
import { plainAddress, renew } from "./failure.js";
import { adapter, hearHost, isFramed, isKeptByHost, tellHost } from "./host.js";
import { firstChoice, LANGUAGES, lateChoice } from "./language.js";
import { holdTheRest, loadLanguage, loadPart, makeQr, startWorker } from "./parts.js";
import { storage } from "./storage.js";
import { hush, ring } from "./tones.js";
import { checkRelease } from "./updates.js";

// Python refuses an address of this length, and would take seconds to read a far longer one.
const TOO_LONG = 16_001;

// Milliseconds since 1970 do not fit the 32 bits in which whole numbers reach Python.
function today(time = Date.now()) {
  const now = new Date(time);
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

// Safari throws at too many writes in a short time, and Chrome ignores them in silence.
export const setAddress = (address, state, isNewEntry) =>
  attempt(() => {
    history[isNewEntry ? "pushState" : "replaceState"](state, "", address);
    return history.state === state;
  }, false);

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A JsonFile: see game/app/platform.py. A message may have put words around its braces.
async function readFile(file, name, mostBytes, done) {
  const is_too_large = file.size > mostBytes;
  const text = is_too_large ? "" : await file.text().catch(() => "");
  const is_ours = text.includes(`"${name}"`);
  const json = is_ours ? text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1) : "";
  const { format, version, check, entries } = attempt(() => JSON.parse(json), {});
  done({
    is_too_large,
    is_ours,
    head: JSON.stringify({ format, version, check, length: entries?.length }),
    entries: (start, stop) => JSON.stringify(attempt(() => entries.slice(start, stop), [0])),
  });
}

export const guardsFor = (python, ready, giveUp) => ({
  storage,
  today,
  address: () => (plainAddress().search + location.hash).slice(0, TOO_LONG),
  setAddress,
  historyState: () => (typeof history.state === "string" ? history.state : ""),
  download,
  readFile,
  persist: () => void attempt(() => navigator.storage.persist().catch(() => {})),
  makeQr,
  giveUp,
  handOver,
  afterPaint: (action) => requestAnimationFrame(() => setTimeout(action)),
  hush,
  ring: (notes) => attempt(() => ring(JSON.parse(notes))),
  startWorker,
  hearHost,
  tellHost,
  checkRelease,
  ready,
  renew,
  isFramed,
  hasAdapter: Boolean(adapter),
  isKeptByHost,
  canShare: "share" in navigator && parent === window,
  loadPart: (name, done, failed) => loadPart(python, name, done, failed),
  languages: LANGUAGES.join(" "),
  firstChoice,
  lateChoice,
  loadLanguage: (choice, done, failed) => loadLanguage(python, choice, done, failed),
  holdTheRest,
  copy(text, done) {
    (async () => navigator.clipboard.writeText(text))().then(
      () => done(true),
      () => done(false),
    );
  },
  share(content, done, refused) {
    navigator.share({ title: document.title, ...content }).then(
      () => done(),
      (error) => error.name === "AbortError" || refused(),
    );
  },
});
