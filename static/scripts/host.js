// The way to and from the host: the page that frames the game, or an adapter inside this one.
const NAME = "dots-and-boxes";
const FIELDS = "type size opponent start record names first seats line number player data lang";
const MOST_IN_FIELD = 5000; // more than Python accepts, and little enough to refuse at once
const MOST_IN_DATA = 1_000_000; // likewise
const MOST_IN_LIST = 5;

export const query = new Map(
  [...new URLSearchParams(location.search.toLowerCase())].map((pair) => pair.map((s) => s.trim())),
);
// Only a build for a portal has one.
export const { adapter } = window;
export const isFramed = Boolean(adapter) || parent !== window;
export const isKeptByHost = adapter?.keepsSaves || (isFramed && query.get("saves") === "host");

function isSandboxed() {
  try {
    // Any sandbox forbids this, whatever else it allows.
    // biome-ignore lint/correctness/noSelfAssign: only the refusal matters
    document.domain = document.domain;
    return false;
  } catch {
    return true;
  }
}

// What cannot work here, and so is not offered. A sandbox does not say what it allows.
export function lacks() {
  const allowed = query.get("allow") ?? "";
  const refused = isFramed && isSandboxed() ? ["modals", "downloads"] : [];
  return [
    ...refused.filter((name) => !allowed.includes(name)),
    ...(isFramed && query.get("controls") === "0" ? ["controls"] : []),
    ...(adapter ? ["links"] : []),
  ];
}

export function tellHost(text) {
  const message = JSON.parse(text);
  if (adapter) queueMicrotask(() => adapter.hear(message));
  else parent.postMessage(message, "*");
}

// Python gets only the fields that it reads, flattened, since a message can be any object at all.
export function hearHost(hear) {
  const flat = (value) => {
    if (typeof value === "string") return value.slice(0, MOST_IN_FIELD);
    return value === undefined || value === null || Number.isFinite(value) ? value : false;
  };
  const field = (value) =>
    Array.isArray(value) ? value.slice(0, MOST_IN_LIST).map(flat) : flat(value);
  const pass = (command) => {
    const data = typeof command.data === "string" ? command.data.slice(0, MOST_IN_DATA) : "";
    const fields = FIELDS.split(" ").map((name) => [name, field(command[name])]);
    hear(JSON.stringify({ ...Object.fromEntries(fields), ...(data && { data: "" }) }), data);
  };
  if (adapter) adapter.send = pass;
  else {
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.target === NAME) pass(data);
    });
  }
}
