// Bundles the JavaScript and the styles, and prints each file's text by name, as JSON.
//   node scripts.js ROOT PACKAGES
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { OLDEST } from "./browsers.js";

const [root, packages] = process.argv.slice(2);
const BROWSERS = Object.entries(OLDEST).map((pair) => pair.join(""));
// The runtime is a debugging build, which lists all that it lacks so as to complain if asked.
const withoutSymbolLists = {
  name: "without-symbol-lists",
  setup(bundler) {
    bundler.onLoad({ filter: /micropython\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /\[("[\w$]+",){25,}"[\w$]+"\](?=\.forEach)/g,
        "[]",
      ),
    }));
  },
};
// The runtime also serves Node, and that half is left out.
const RUNTIME = {
  define: { process: "undefined", "globalThis.process": "undefined", "import.meta.url": '""' },
  external: ["fs", "module", "path", "url", "crypto"],
  plugins: [withoutSymbolLists],
};
// PyScript's parts that the game never uses, by the end of their path, with what stands in for each.
const UNUSED = {
  "core/src/stdlib.js": 'export const stdlib = "", optional = ""', // the `pyscript` Python package
  "core/src/plugins.js": "export default {}",
  "plugins/codemirror.js": "export default null",
  "plugins/donkey.js": "",
  "worker/xworker.js": "export default null",
  "interpreter/pyodide.js": 'export default { type: "pyodide" }',
  "interpreter/pyodide_graph.js": "",
  "interpreter/_nativefs.js": "export const initializeNativeFS = () => {}",
  "interpreter/_remote_package.js": "export default null",
  "python/mip.js": 'export default ""', // the package installer
  "core/src/fs.js": "export const idb = null, getFileSystemDirectoryHandle = null",
  "idb-map/index.js": "export default class {}", // which would also throw where storage is blocked
  "idb-map/sync.js": "export default class {}",
  "reflected-ffi/src/direct/index.js": "",
  "worker/class.js": "export default () => class {}",
  "3rd-party/toml.js": "",
  "3rd-party/zip.js": "",
};
const withoutUnused = {
  name: "without-unused",
  setup(bundler) {
    for (const [path, contents] of Object.entries(UNUSED)) {
      const filter = new RegExp(`${path.replaceAll("/", "[/\\\\]")}$`);
      bundler.onLoad({ filter }, () => ({ contents }));
    }
  },
};
const FILES = {
  // These two must parse in a browser that is too old, in order to say so.
  "rescue.js": { from: "static/scripts/rescue.js", target: "es2015" },
  "boot.js": {
    from: "static/scripts/boot.js",
    target: "es2017",
    supported: { "dynamic-import": true },
  },
  "interpreter.js": { from: "static/scripts/interpreter.js", format: "esm", ...RUNTIME },
  "core.js": {
    from: `${packages}/@pyscript/core/src/core.js`,
    format: "esm",
    plugins: [withoutUnused],
    banner: { js: "// PyScript, changed: see licences.txt." }, // as its licence asks
  },
  "qr.js": { from: "static/scripts/qr.js", format: "esm" },
  "worker.js": { from: "static/scripts/worker.js", ...RUNTIME },
  "game.css": { from: "static/styles/game.css" },
  "portals/poki/portal.js": { from: "static/portals/poki.js" },
  "portals/crazygames/portal.js": { from: "static/portals/crazygames.js" },
  "embed.js": { from: "static/scripts/host-example.js", minify: false },
  "embed.css": { from: "static/styles/host-example.css" },
};

async function bundle([name, { from, ...options }]) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    nodePaths: [packages],
    entryPoints: [from],
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    logLevel: "error",
    ...options,
  });
  return [name, outputFiles[0].text];
}

const texts = await Promise.all(Object.entries(FILES).map(bundle)).catch(() => process.exit(1));
console.log(JSON.stringify(Object.fromEntries(texts)));
