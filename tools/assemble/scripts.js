// Bundles the JavaScript and the styles, and prints each file's text by name, as JSON.
//   node scripts.js ROOT PACKAGES [NUMBER…]
// Each number names a patch to leave out, by its place in tools/runtime/patches.js.
import { build } from "esbuild";
import { checkApplied, PATCHES, patching, WITHOUT_NODE } from "../runtime/patches.js";
import { OLDEST } from "./browsers.js";

const [root, packages, ...leftOut] = process.argv.slice(2);
const BROWSERS = Object.entries(OLDEST).map((pair) => pair.join(""));
const patches = PATCHES.filter((_, place) => !leftOut.includes(`${place}`));
const applied = new Set();
const FILES = {
  // These two must parse in a browser that is too old, in order to say so.
  "rescue.js": { from: "static/scripts/rescue.js", target: "es2015" },
  "boot.js": {
    from: "static/scripts/boot.js",
    target: "es2017",
    supported: { "dynamic-import": true },
  },
  "interpreter.js": { from: "static/scripts/interpreter.js", format: "esm", ...WITHOUT_NODE },
  "core.js": {
    from: `${packages}/@pyscript/core/src/core.js`,
    format: "esm",
    banner: { js: "// PyScript, changed: see licences.txt." }, // as its licence asks
  },
  "qr.js": { from: "static/scripts/qr.js", format: "esm" },
  "worker.js": { from: "static/scripts/worker.js", ...WITHOUT_NODE },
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
    plugins: [patching(patches, applied)],
    ...options,
  });
  return [name, outputFiles[0].text];
}

const texts = await Promise.all(Object.entries(FILES).map(bundle)).catch(() => process.exit(1));
checkApplied(patches, applied);
console.log(JSON.stringify(Object.fromEntries(texts)));
