// Lays the page out for the choices that Python is about to read, so that nothing moves.
import { isFramed, isKeptByHost, lacks, query } from "./host.js";

const root = document.documentElement;
const SIZE = /^(10|[2-9])(?:x(10|[2-9]))?(?:,|$)/;

export function savedSettings() {
  if (isKeptByHost) return {};
  try {
    return JSON.parse(localStorage.getItem("dots-and-boxes:settings")) ?? {};
  } catch {
    return {};
  }
}

// Not DOMContentLoaded, which would wait for any script that a host has added.
export const parsed = (id) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const element = document.getElementById(id);
      if (!element) return;
      observer.disconnect();
      resolve(element);
    });
    observer.observe(root, { childList: true, subtree: true });
  });

export function preparePaint() {
  const saved = savedSettings();
  const embed = query.get("embed");
  if (embed === "0" || embed === "1") root.toggleAttribute("data-embed", embed === "1");
  root.dataset.lacks = lacks().join(" ");
  const isLinked = /#\d|%23/.test(location.href) || query.has("view") || query.has("lesson");
  root.toggleAttribute("data-linked", isLinked);
  root.toggleAttribute("data-practice", saved.practice === "on");
  const colors = query.get("colors") ?? saved.colors;
  if (colors === "yellow-purple") root.dataset.colors = colors;
  const theme = [query.get("theme"), saved.theme].find((text) => /^(auto|light|dark)$/.test(text));
  if (theme) root.dataset.theme = theme;
  const players = location.hash.match(/players=(\d)/)?.[1] ?? query.get("players");
  const usual = isFramed || query.has("opponent") ? 2 : saved.players;
  root.toggleAttribute("data-many", (players ?? usual) > 2);
  parsed("board").then(shapeBoard);
}

export function shapeBoard() {
  const sizes = [location.hash.slice(1), query.get("size"), savedSettings().size];
  const [, rows = 5, cols = rows] = sizes.map((text) => SIZE.exec(text)).find(Boolean) ?? [];
  const svg = document.getElementById("board");
  const [width, height] = [100 * cols + 60, 100 * rows + 60];
  svg.setAttribute("viewBox", `-30 -30 ${width} ${height}`);
  svg.style.setProperty("--shape", `${width} / ${height}`);
}
