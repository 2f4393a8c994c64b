// The parts that the first move does not need: the rest of the page, the worker, other languages.
import { addressOf, bundle, wasm } from "./downloads.js";
import { diagnose } from "./failure.js";
import { codeOf, LANGUAGES, showGuide, showWords } from "./language.js";
import { keepLanguages } from "./offline.js";
import { writeFiles } from "./python.js";
import { renewIfUnused, touched } from "./updates.js";

const FIRST_WAIT_MS = 300;
const RETRY_MS = 60_000;
const FOR_THE_PAGE = ["game/ai/protocol.mpy", "game/app/engine/worker.mpy"]; // of the worker's
const PUZZLE_PARTS = [..."0123456", "daily"].map((name) => `puzzles-${name}`);

let hire; // starts a worker, once its files are here

const root = document.documentElement;
const wordsOf = async (code) => [await bundle(`${code}.start`), await bundle(`${code}.later`)];

const install = async (python, name) => writeFiles(python, await bundle(name));
// Those that take more than that.
const INSTALL = {
  // Its words come with the language's later part. Without them a link still opens.
  async links(python) {
    const words = root.lang !== "en" && bundle(`${root.lang}.later`).catch(() => {});
    writeFiles(python, { ...(await bundle("links")), ...(await words) });
  },
  async later(python) {
    const code = root.lang;
    const parts = [bundle("later"), bundle(`${code}.later`), install(python, "links")];
    const [files, words] = await Promise.all(parts);
    // A language that was chosen meanwhile has brought its own words.
    writeFiles(python, code === root.lang ? { ...files, ...words } : files);
  },
  async worker(python) {
    const { "worker.js": script, ...files } = await bundle("worker");
    writeFiles(python, Object.fromEntries(FOR_THE_PAGE.map((path) => [path, files[path]])));
    // Sandboxed frames allow only a classic worker made from a blob.
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const supplies = { wasm: await wasm(), files };
    hire = () => {
      const worker = new Worker(address);
      worker.postMessage(supplies);
      return worker;
    };
  },
};

// `failed` is told whether a newer release has replaced this one.
const report = (loading, done, failed) =>
  loading.then(done, async () => failed((await diagnose()) === "outdated"));

export function loadPart(python, name, done, failed) {
  report((INSTALL[name] ?? install)(python, name), () => done(), failed);
}

// `done` is given a function that puts the page in that language.
export function loadLanguage(python, choice, done, failed) {
  const code = codeOf(choice);
  const arrived = ([start, later]) =>
    done(() => {
      writeFiles(python, { ...start, ...later });
      showWords(code, start);
      showGuide(later);
      keepLanguages(code);
    });
  report(wordsOf(code), arrived, failed);
}

// So that the language can be changed, and any puzzle played, offline or after a deployment.
// It stops at the first failure, since the rest would only fail too.
export async function holdTheRest() {
  if (!navigator.onLine) return;
  try {
    for (const code of LANGUAGES) await wordsOf(code);
    keepLanguages(...LANGUAGES);
    for (const name of PUZZLE_PARTS) await bundle(name);
  } catch {}
}

// `done` is given nothing if the library cannot be fetched, or the text does not fit.
export function makeQr(text, done) {
  import(addressOf("qr.js"))
    .then(({ qrRows }) => qrRows(text))
    .catch(() => "")
    .then(done);
}

// A Channel: see game/app/platform.py.
export function startWorker(hear, died) {
  try {
    const worker = hire();
    // Replies that have queued up are passed on together, so that the page is drawn only once.
    const replies = [];
    const passOn = () => hear(JSON.stringify(replies.splice(0)));
    worker.onmessage = ({ data }) => {
      if (!data) died();
      else if (replies.push(data) === 1) setTimeout(passOn);
    };
    worker.onerror = () => died();
    return { post: (...job) => worker.postMessage(job), close: () => worker.terminate() };
  } catch {
    setTimeout(() => died());
    return { post() {}, close() {} };
  }
}

// Resolves once this page needs nothing more from its host. What fails is fetched when it is
// needed, or when the connection comes back.
export async function holdEverything() {
  await Promise.race([touched, new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS))]);
  for (;;) {
    try {
      const code = root.lang;
      const words = bundle(`${code}.later`).then((files) => code === root.lang && showGuide(files));
      return await Promise.all([words, ...["links", "later", "worker"].map(bundle)]);
    } catch {
      await renewIfUnused(); // the page may have come from a cache, and the rest of it be gone
      await new Promise((resolve) => {
        addEventListener("online", resolve, { once: true });
        setTimeout(resolve, RETRY_MS); // A server can come back with no such event.
      });
    }
  }
}
