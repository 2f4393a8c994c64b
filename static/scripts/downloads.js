// Fetches the release's files and holds them, so that a later deployment takes nothing away.
const release = new URL(`${document.documentElement.dataset.release}/`, location.href);
const SILENCES_MS = [4000, 8000, 12000]; // how long each try may go with nothing arriving
const PAUSE_MS = 300;
const WASM_NEARLY_BYTES = 340_000; // of about 400,000
const held = new Map();
let lastArrival = 0;

export const addressOf = (name) => new URL(name, release).href;

export function noteArrival() {
  lastArrival = performance.now();
}

// Any download that moves counts, since on a slow line one may have to wait for another.
export function onSilence(ms, action) {
  let timer;
  const check = () => {
    const left = lastArrival + ms - performance.now();
    if (left > 0) timer = setTimeout(check, left);
    else action();
  };
  timer = setTimeout(check, ms);
  return () => clearTimeout(timer);
}

async function download(name, silenceMs, cache, onProgress) {
  const stopper = new AbortController();
  const stopWatching = onSilence(silenceMs, () => stopper.abort());
  try {
    const response = await fetch(addressOf(name), { cache, signal: stopper.signal });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    let received = 0;
    const watch = new TransformStream({
      transform(chunk, onward) {
        noteArrival();
        received += chunk.length;
        onProgress?.(received);
        onward.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(watch)).arrayBuffer());
  } finally {
    stopWatching();
  }
}

// This is the one place where a download is tried again by itself.
// `read` throws at a bad body, which the next try then replaces in the browser's cache.
async function obtain(name, read, onProgress) {
  for (const [tries, silenceMs] of SILENCES_MS.entries()) {
    try {
      return read(await download(name, silenceMs, tries ? "reload" : "default", onProgress));
    } catch (error) {
      if (tries === SILENCES_MS.length - 1 || !navigator.onLine) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

function hold(name, read, onProgress) {
  if (!held.has(name)) {
    held.set(name, obtain(name, read, onProgress));
    held.get(name).catch(() => held.delete(name));
  }
  return held.get(name);
}

// See `pack` in tools/assemble/bundles.py.
function unpack(bytes) {
  const files = {};
  let at = bytes.indexOf("\n".charCodeAt()) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files[path] = bytes.subarray(at, at + size);
    at += size;
  }
  if (at !== bytes.length) throw new Error("The bundle is damaged");
  return files;
}

function checkWasm(bytes) {
  if (!WebAssembly.validate(bytes)) throw new Error("The interpreter is damaged");
  return bytes;
}

export const bundle = (name) => hold(`${name}.bin`, unpack);
export const wasm = (onProgress) => hold("micropython.wasm", checkWasm, onProgress);

// On a slow line, the game's code then arrives while the interpreter is starting up.
export async function bundleAfterWasm(name) {
  await new Promise((resolve, reject) => {
    wasm((received) => received > WASM_NEARLY_BYTES && resolve()).then(resolve, reject);
  });
  return bundle(name);
}
