// A Storage, as game/app/platform.py describes it. Even naming one throws where it is blocked.
import { attempt } from "./attempt.js";

export function storage(name) {
  // A browser takes tens of milliseconds to list thousands of keys, or to hand over their values.
  // So each key is remembered, with the cells that have been read from it, until it changes.
  let known = new Map();

  function noteChange(key) {
    if (attempt(() => window[name].getItem(key) !== null)) known.set(key, {});
    else known.delete(key);
  }

  function keysFrom(start) {
    if (known.size !== attempt(() => window[name].length)) {
      known = new Map(attempt(() => Object.keys(window[name]), []).map((key) => [key, {}]));
    }
    return [...known.keys()].filter((key) => key.startsWith(start));
  }

  function change(key, action) {
    const hasWorked = attempt(() => action() ?? true, false);
    noteChange(key);
    return hasWorked;
  }

  const read = (key) => attempt(() => window[name].getItem(key), "");

  function cell(key, field) {
    const cells = known.get(key);
    cells[field] ??= attempt(() => JSON.parse(read(key))[field]) || "~\t";
    return cells[field];
  }

  addEventListener("storage", ({ key }) => noteChange(key));
  // A page that the browser has frozen hears nothing of other tabs.
  addEventListener("visibilitychange", () => known.clear(), true);
  return {
    read,
    write: (key, text) => change(key, () => window[name].setItem(key, text)),
    remove: (key) => change(key, () => window[name].removeItem(key)),
    names: (start) => JSON.stringify(keysFrom(start).map((key) => key.slice(start.length))),
    column: (start, field, having) =>
      keysFrom(start)
        .filter((key) => !having || read(key).includes(having))
        .map((key) => `${cell(key, field)}\t${key.slice(start.length)}`.replaceAll("\n", ""))
        .sort()
        .join("\n"),
    is_blocked: !attempt(() => window[name]),
  };
}
