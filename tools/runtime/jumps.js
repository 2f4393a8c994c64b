// Rewrites MicroPython so that its longjmp stays inside WebAssembly. Python then runs twice as fast.
//   node jumps.js PUBLISHED.wasm OUTPUT.wasm
//
// The published build raises a Python exception by throwing in JavaScript. To catch that, the
// bytecode loop makes each of its calls through a JavaScript function, `invoke_…`, and going there
// and back takes more time than the call. Here each such import becomes a function of the module.
import { readFileSync, writeFileSync } from "node:fs";
import loadWabt from "wabt";

const STACK_POINTER = "$g0";
const INVOKE = /\(import "env" "invoke_([vi])(i*)" \(func (\S+) .*/g;
const LONGJMP = /\(import "env" "_emscripten_throw_longjmp" \(func (\S+) .*/g;

// Calls the function that its first argument points to. If that jumps, `setThrew` tells the caller.
// This older form of `try` is the one that the oldest browsers have.
function invoke([, returned, passed, name]) {
  const params = passed.replaceAll("i", " i32");
  const result = returned === "i" ? "(result i32)" : "";
  return `(func ${name} (param i32 ${params}) ${result} (local $stack i32)
    (local.set $stack (global.get ${STACK_POINTER}))
    try ${result}
      ${[...passed].map((_, at) => `(local.get ${at + 1})`).join(" ")}
      (call_indirect (param ${params}) ${result} (local.get 0))
    catch $jump
      (global.set ${STACK_POINTER} (local.get $stack))
      (call $setThrew (i32.const 1) (i32.const 0))
      ${result && "(i32.const 0)"}
    catch_all
      (global.set ${STACK_POINTER} (local.get $stack))
      rethrow 0
    end)`;
}

const longjmp = ([, name]) => `(tag $jump) (func ${name} (throw $jump))`;

const [published, output] = process.argv.slice(2);
const wabt = await loadWabt();
const before = wabt.readWasm(readFileSync(published), {});
// With names in place of numbers, functions can be moved.
before.generateNames();
before.applyNames();
const text = before.toText({}).trimEnd();
if (!text.match(INVOKE) || !text.match(LONGJMP)) {
  throw new Error("MicroPython no longer jumps through JavaScript, so jumps.js does not apply");
}
const added = [
  ...[...text.matchAll(INVOKE)].map(invoke),
  ...[...text.matchAll(LONGJMP)].map(longjmp),
];
const kept = text.replace(INVOKE, "").replace(LONGJMP, "").slice(0, -")".length);
const after = wabt.parseWat(output, `${kept}${added.join("\n")})`, { exceptions: true });
writeFileSync(output, after.toBinary({}).buffer);
