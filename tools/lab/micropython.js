// Runs game/ in the interpreter that players get, under Node.
//   node micropython.js LOADER WASM          answers one service request a line
//   node micropython.js LOADER WASM SCRIPT   runs a Python script, which may import tests/
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { DEEP_STACK, startService, writeFiles } from "../../static/scripts/python.js";

// The runtime does not expose its memory, so it is caught as it is made.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  memory = made.instance.exports.memory;
  return made;
};
// Node would otherwise print the runtime's whole minified source line with every error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [loader, wasm, script] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(loader).href);
const python = await loadMicroPython({ ...DEEP_STACK, url: wasm });
const root = new URL("../../", import.meta.url);
for (const folder of script ? ["game", "tests"] : ["game"]) {
  for (const entry of readdirSync(new URL(folder, root), { recursive: true })) {
    const path = `${folder}/${entry.replaceAll("\\", "/")}`;
    if (/\.(py|json)$/.test(path))
      writeFiles(python, { [path]: readFileSync(new URL(path, root)) });
  }
}

if (script) {
  python.runPython(readFileSync(script, "utf8"));
} else {
  const service = startService(python);
  for await (const request of createInterface({ input: process.stdin })) {
    service.start(request);
    const [news, news_ms, start] = [[], [], performance.now()];
    const step = () => JSON.parse(service.step());
    let reply;
    for (reply = step(); !("result" in reply); reply = step()) {
      if (reply.news === null) continue;
      news.push(JSON.stringify(reply));
      news_ms.push(performance.now() - start);
    }
    console.log(JSON.stringify({ ...reply, news, news_ms, memory: memory.buffer.byteLength }));
  }
}
