// Python cannot catch a JavaScript exception, so whatever may throw is called through here.
import { fetchModule } from "./modules.js";
import { keepOffline } from "./offline.js";

function attempt(action, otherwise) {
  try {
    return action() ?? otherwise;
  } catch {
    return otherwise;
  }
}

// Even reading the localStorage property throws where storage is blocked.
const storage = {
  read: (key) => attempt(() => localStorage.getItem(key), ""),
  write: (key, text) => attempt(() => localStorage.setItem(key, text) ?? true, false),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  names: () => attempt(() => JSON.stringify(Object.keys(localStorage)), "[]"),
};

// Sandboxed frames allow only a worker made from a blob.
function startWorker(hear) {
  const died = () => hear('{"died": true}');
  const script = JSON.stringify(new URL("worker.js", import.meta.url));
  const source = `const early = [];
    onmessage = (event) => early.push(event);
    import(${script}).then(({ serve }) => serve(early), () => postMessage('{"died": true}'));`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = attempt(() => new Worker(url));
  if (!worker) {
    setTimeout(died);
    return { postMessage() {}, terminate() {} };
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = died;
  return worker;
}

// Python gets only the fields that it reads, flattened, since a message can be any object at all.
function hearParent(name, hear) {
  const flat = (value) => (["string", "number", "undefined"].includes(typeof value) ? value : null);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.target !== name) return;
    const [type, size, opponent] = [data.type, data.size, data.opponent].map(flat);
    hear(JSON.stringify({ type, size, opponent }));
  });
}

export function install(fail) {
  const root = document.documentElement;
  globalThis.guards = {
    storage,
    startWorker,
    hearParent,
    fail,
    isFramed: parent !== window,
    canShare: "share" in navigator && parent === window,
    tellParent: (text) => parent.postMessage(JSON.parse(text), "*"),
    fetchModule(name, done, failed) {
      fetchModule(name, true).then((files) => done(JSON.stringify(files)), () => failed());
    },
    copy(text, done) {
      (async () => navigator.clipboard.writeText(text))().then(() => done(true), () => done(false));
    },
    share(url) {
      navigator.share({ title: document.title, url }).catch(() => {});
    },
    dropFragment: () => attempt(() => history.replaceState(null, "", location.pathname + location.search)),
    ready() {
      if (root.dataset.state === "failed") document.getElementById("alert").textContent = "";
      root.dataset.state = "ready";
      keepOffline();
    },
  };
}
