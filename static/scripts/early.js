// What is pressed while Python is still starting is shown at once, and handed over when it is ready.
import { savedSettings } from "./first-paint.js";
import { lacks, query } from "./host.js";

const WOBBLE_PX = 10;
const ON_DOT = 0.48; // in half boxes, as in game/browser/board/aim.py
const MOST_LINES = 3; // the fourth could close a box, and only Python knows the rules
const lines = []; // each as its point on the lattice
const stop = new AbortController();
let button;

// None, unless the game is sure to begin on an empty board with a human's line.
function linesAllowed() {
  const saved = savedSettings();
  const chosen = (name) => query.get(name) ?? saved[name];
  const isEmpty = !document.documentElement.hasAttribute("data-linked") && saved.keep !== "on";
  const isUsual = !saved.seats && (chosen("start") ?? "empty") === "empty";
  if (!isEmpty || !isUsual || lacks().includes("controls")) return 0; // its host will start one
  if ((chosen("opponent") ?? "friend") === "friend")
    return (chosen("players") ?? 2) > 2 ? 1 : MOST_LINES;
  return chosen("first") === "computer" ? 0 : 1;
}

function draw(board, { clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  const { width, height } = board.viewBox.baseVal;
  const [x, y] = [point.x / 50, point.y / 50];
  const box = (along, size) =>
    2 * Math.max(0, Math.min((size - 160) / 100, Math.floor(along / 2))) + 1;
  const [across, down] = [box(x, width), box(y, height)];
  const isUpright = Math.abs(x - across) > Math.abs(y - down);
  const at = isUpright
    ? [across + Math.sign(x - across), down]
    : [across, down + (y < down ? -1 : 1)];
  const isOnDot = Math.hypot(x - 2 * Math.round(x / 2), y - 2 * Math.round(y / 2)) <= ON_DOT;
  if (isOnDot || lines.length >= linesAllowed() || lines.some((line) => `${line}` === `${at}`))
    return;
  const path = isUpright
    ? `M${50 * at[0]} ${50 * at[1] - 50}v100`
    : `M${50 * at[0] - 50} ${50 * at[1]}h100`;
  const drawn = `<path class="early" data-player="${lines.length % 2}" d="${path}"/>`;
  document.getElementById("lines").insertAdjacentHTML("beforeend", drawn);
  lines.push(at);
}

export function hearEarlyPresses() {
  let down;
  let last;
  const hear = (name, action) => addEventListener(name, action, { signal: stop.signal });
  const isNear = (one, other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < WOBBLE_PX;
  hear("pointerdown", (event) => {
    down = event;
  });
  hear("click", (event) => {
    const board = event.target.closest?.("#board");
    const isEcho = event.detail > 1 && last && isNear(last, event);
    if (board && down && isNear(down, event) && !isEcho) draw(board, down);
    last = event;
    button ??= event.target.closest?.("#welcome button");
    button?.setAttribute("aria-busy", "true");
  });
}

// The lines, as JSON. Any button is pressed again once the page can hear it.
export function handOver() {
  stop.abort();
  setTimeout(() => {
    button?.removeAttribute("aria-busy");
    button?.click();
  });
  return JSON.stringify(lines);
}
