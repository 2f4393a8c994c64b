// Every change that the build makes to the JavaScript of PyScript and MicroPython. jumps.js makes
// the one change to MicroPython's WebAssembly. Where storage is allowed, the game also runs on
// PyScript as published.
//
// `python3 -m tools bench runtime` measures each gain. A change that saves less than 1 KB gzipped
// is not worth having to keep up.
import { readFile } from "node:fs/promises";

// `edit` gives a file's new text. It replaces the whole text, or else each match of `find`.
export const PATCHES = [
  {
    file: "@pyscript/core/src/stdlib.js",
    reason: "The game uses the DOM through `js`, so it does not import the `pyscript` package.",
    gain: "9.6 KB",
    edit: 'export const stdlib = "", optional = ""',
  },
  {
    file: "@pyscript/core/src/plugins.js",
    reason: "The game has no editor or terminal, and reports its own errors.",
    gain: "Its source does not bundle without this, since the plugins' libraries are not installed",
    edit: "export default {}",
  },
  {
    file: "@pyscript/core/src/plugins/codemirror.js",
    reason: "The core imports this plugin by name, though only the editor uses it.",
    gain: "The source does not bundle without this",
    edit: "export default null",
  },
  {
    file: "@pyscript/core/src/plugins/donkey.js",
    reason: "The core imports this plugin by name too. The game starts its own worker.",
    gain: "1.6 KB",
    edit: "",
  },
  {
    file: "polyscript/esm/interpreter/pyodide.js",
    reason: "The interpreter is MicroPython.",
    gain: "4.0 KB",
    edit: 'export default { type: "pyodide" }',
  },
  {
    file: "polyscript/esm/interpreter/_nativefs.js",
    reason: "The game mounts no folder of the player's.",
    gain: "1.4 KB",
    edit: "export const initializeNativeFS = () => {}",
  },
  {
    file: "polyscript/esm/python/mip.js",
    reason: "The game installs no packages.",
    gain: "1.8 KB",
    edit: 'export default ""',
  },
  {
    file: "polyscript/esm/3rd-party/zip.js",
    reason: "The game's files come in its own bundles, and not in a zip.",
    gain: "The source does not bundle without this, and the library is 72 KB",
    edit: "",
  },
  {
    file: "polyscript/esm/worker/xworker.js",
    reason: "It is the script of PyScript's own workers, which do not start in a sandboxed frame.",
    gain: "20.3 KB",
    edit: "export default null",
  },
  {
    file: "reflected-ffi/src/direct/index.js",
    reason: "It serves only those workers.",
    gain: "1.7 KB",
    edit: "",
  },
  {
    file: "@webreflection/idb-map/index.js",
    reason: "It opens IndexedDB as it loads, which throws where storage is blocked.",
    gain: "0.6 KB, and the game starts in a sandboxed frame",
    edit: "export default class {}",
  },
  {
    file: "micropython-webassembly-pyscript/micropython.mjs",
    reason: "The loader is a debugging build, which lists all that it lacks so as to complain.",
    gain: "2.5 KB",
    find: /\[("[\w$]+",){25,}"[\w$]+"\](?=\.forEach)/g,
    edit: "[]",
  },
  {
    file: "micropython-webassembly-pyscript/micropython.mjs",
    reason: "The bundler drops each call of an empty function, and with it the long message.",
    gain: "1.4 KB",
    find: /function assert\(condition,text\)\{.*?\}/g,
    edit: "function assert(){}",
  },
  {
    file: "micropython-webassembly-pyscript/micropython.mjs",
    reason: "These are the names of the file errors, and Python asks only for their numbers.",
    gain: "1.0 KB",
    find: /ERRNO_CODES=\{EPERM.*?\}/g,
    edit: "ERRNO_CODES={}",
  },
  {
    file: "micropython-webassembly-pyscript/micropython.mjs",
    reason: "Each import looks for files that are not there, and each Error takes a stack trace.",
    gain: "77 ms of the start, with the CPU 4× slower",
    find: /ErrnoError:class extends Error\{.*?\}\}\},(?=FSStream)/g,
    edit: 'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}},',
  },
];

// MicroPython's loader also serves Node, and does not bundle for a browser until it is told that
// there is none. These are esbuild's options for that.
export const WITHOUT_NODE = {
  define: { process: "undefined", "globalThis.process": "undefined", "import.meta.url": '""' },
  external: ["fs", "module", "path", "url", "crypto"],
};

// An esbuild plugin that applies the patches, and adds each one that has applied to a set.
export const patching = (patches, applied) => ({
  name: "patches",
  setup(bundler) {
    bundler.onLoad({ filter: /\.m?js$/ }, async ({ path }) => {
      const own = patches.filter(({ file }) => path.replaceAll("\\", "/").endsWith(`/${file}`));
      if (!own.length) return;
      let contents = await readFile(path, "utf8");
      for (const patch of own) {
        const patched = patch.find ? contents.replace(patch.find, patch.edit) : patch.edit;
        if (patched !== contents) applied.add(patch);
        contents = patched;
      }
      return { contents };
    });
  },
});

export function checkApplied(patches, applied) {
  const stale = patches.filter((patch) => !applied.has(patch));
  if (stale.length) {
    const list = stale.map(({ file, reason }) => `${file}: ${reason}`).join("\n");
    throw new Error(`These patches in tools/runtime/patches.js no longer apply:\n${list}`);
  }
}
