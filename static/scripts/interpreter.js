// Starts MicroPython from bytes that the page has fetched. PyScript and the worker both use this.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const HELD = "held:micropython.wasm";
let wasm;

// The bytes may be a promise, so that PyScript can start before they have come.
export function useWasm(bytes) {
  wasm = bytes;
}

// The runtime can only be given an address to fetch, so its one request is answered here.
export function loadMicroPython(options) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address, ...rest) => {
    if (address !== HELD) return fetch(address, ...rest);
    globalThis.fetch = fetch;
    return new Response(await wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  return load({ ...options, url: HELD });
}
