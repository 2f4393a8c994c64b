// The parts that the first move does not need: the rest of the page, the worker, other languages.
import { addressOf, bundle, wasm } from "./downloads.js";
import { diagnose, renewOnce } from "./failure.js";
import { codeOf, LANGUAGES, showGuide, showWords } from "./language.js";
import { keepLanguages } from "./offline.js";
import { writeFiles } from "./python.js";

const FIRST_WAIT_MS = 300;
const RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;
const PUZZLE_PARTS = [..."0123456", "daily"].map((name) => `puzzles-${name}`);
const TOUCHES = ["pointerdown", "keydown"];

let hire; // starts a worker, once its files are here

const root = document.documentElement;
const wordsOf = (code) => Promise.all([bundle(`${code}.start`), bundle(`${code}.later`)]);

const install = async (python, name) => writeFiles(python, await bundle(name));
// Those that take more than that.
const INSTALL = {
  async later(python) {
    const code = root.lang;
    const parts = [bundle("later"), bundle(`${code}.later`), install(python, "links")];
    const [files, words] = await Promise.all(parts);
    // A language that was chosen meanwhile has brought its own words.
    writeFiles(python, code === root.lang ? { ...files, ...words } : files);
  },
  async worker() {
    const { "worker.js": script, ...files } = await bundle("worker");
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
export function holdTheRest() {
  Promise.allSettled(PUZZLE_PARTS.map(bundle));
  Promise.all(LANGUAGES.map(wordsOf)).then(
    () => keepLanguages(...LANGUAGES),
    () => {},
  );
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
    worker.onmessage = ({ data }) => (data ? hear(...data) : died());
    worker.onerror = () => died();
    return { post: (...job) => worker.postMessage(job), close: () => worker.terminate() };
  } catch {
    setTimeout(() => died());
    return { post() {}, close() {} };
  }
}

// Resolves once this page needs nothing more from its host.
export async function holdEverything() {
  let isTouched = false;
  await new Promise((resolve) => {
    setTimeout(resolve, FIRST_WAIT_MS);
    const touch = () => {
      isTouched = true;
      resolve();
    };
    for (const name of TOUCHES) addEventListener(name, touch, { once: true, capture: true });
  });
  for (let ms = RETRY_MS; ; ms = Math.min(2 * ms, LONGEST_RETRY_MS)) {
    try {
      const code = root.lang;
      const words = bundle(`${code}.later`).then((files) => code === root.lang && showGuide(files));
      return await Promise.all([words, ...["links", "later", "worker"].map(bundle)]);
    } catch {
      // The page came from a cache, and the rest of it is gone. Nobody is playing it yet.
      if ((await diagnose()) === "outdated" && !isTouched) renewOnce();
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  }
}
