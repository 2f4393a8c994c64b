// Lints styles and scripts against MDN's data: nothing may need more than the oldest browsers have.
//   node compat.js FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OLDEST } from "./assemble/browsers.js";

const { css, api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
// A browser that ignores one of these or has it in part loses only a nicety. So with prefixed names.
const NICETIES = `content-visibility contain-intrinsic-size forced-color-adjust overscroll-behavior
  overscroll-behavior-y scrollbar-color scrollbar-width text-wrap widows word-break @page
  accent-color AbortSignal.timeout`.split(/\s+/);

const isOldEnough = (version, oldest) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

// A prefix counts, since the build adds those that are needed.
const lacking = ({ __compat: { support } }) =>
  Object.keys(OLDEST).filter(
    (name) =>
      ![support[name]]
        .flat()
        .some(
          ({ version_added, flags, alternative_name, partial_implementation }) =>
            !(flags || alternative_name || partial_implementation) &&
            isOldEnough(version_added, OLDEST[name]),
        ),
  );

const nested = (group, name) =>
  group[name] ??
  Object.values(group)
    .map((each) => each[name])
    .find((each) => each?.__compat);

function* inStyles(source) {
  const text = source.replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  for (const [, name, value] of text.matchAll(/(?<=[{;]\s*)([a-z-]+):([^;{}]+);/g)) {
    yield [name, css.properties[name]];
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][\w-]*/g)) {
      yield [`${name}: ${word}`, css.properties[name]?.[word]];
    }
    for (const [, call] of value.matchAll(/([a-z-]+)\(/g))
      yield [`${call}()`, nested(css.types, call)];
  }
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) yield [`@${name}`, css["at-rules"][name]];
  for (const [selector] of text.matchAll(/[^{};]+(?={)/g)) {
    for (const [, name] of selector.matchAll(/:([a-z-]+)/g))
      yield [`:${name}`, css.selectors[name]];
    if (selector.includes("&")) yield ["&", css.selectors.nesting];
  }
}

// Syntax is left to the bundler, which rewrites it for the same browsers.
function* inScript(text) {
  const { builtins } = javascript;
  for (const [whole, name, member] of text.matchAll(/\b([A-Z]\w+)\.(\w+)/g)) {
    yield [whole, builtins[name]?.[member] ?? api[name]?.[`${member}_static`]];
  }
  for (const [, name] of text.matchAll(/\bnew ([A-Z]\w+)/g))
    yield [name, builtins[name] ?? api[name]];
  for (const [whole, name] of text.matchAll(/\.(\w+)\(/g)) {
    yield [
      whole,
      builtins.Array[name] ?? builtins.String[name] ?? builtins.Set[name] ?? api.Element[name],
    ];
  }
}

for (const file of process.argv.slice(2)) {
  const uses = (file.endsWith(".css") ? inStyles : inScript)(readFileSync(file, "utf8"));
  for (const [name, feature] of new Map(uses)) {
    const isNicety = /^:?-/.test(name) || NICETIES.includes(name.split(":")[0]);
    const browsers = feature?.__compat && !isNicety ? lacking(feature) : [];
    if (browsers.length) {
      console.error(`${file}: ${name} is not in the oldest ${browsers.join(" or ")}`);
      process.exitCode = 1;
    }
  }
}
