// A press that comes while Python is starting gets a sign that it was felt, and counts later.
const WOBBLE_PX = 10;
const taps = [];
const stop = new AbortController();
let button;

// Its place is noted in the board's own units, since the board may yet move on the screen.
function noteTap(board, { clientX, clientY, pointerType, timeStamp }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  taps.push([x, y, pointerType === "mouse", timeStamp]);
  const sign = `<circle class="early" cx="${x}" cy="${y}" r="16"/>`;
  document.getElementById("lines").insertAdjacentHTML("beforeend", sign);
}

export function hearEarlyPresses() {
  let down;
  const hear = (name, action) => addEventListener(name, action, { signal: stop.signal });
  hear("pointerdown", (event) => {
    down = event;
  });
  hear("click", ({ target, clientX, clientY }) => {
    // A link is about to put something else on the board.
    const board = target.closest?.(":root:not([data-linked]) #board");
    const isTap = down && Math.hypot(clientX - down.clientX, clientY - down.clientY) < WOBBLE_PX;
    if (board && isTap) noteTap(board, down);
    button ??= target.closest?.("#welcome button");
    button?.setAttribute("aria-busy", "true");
  });
}

// The taps, as JSON. Any button is pressed again once the page can hear it.
export function handOver() {
  stop.abort();
  setTimeout(() => {
    button?.removeAttribute("aria-busy");
    button?.click();
  });
  return JSON.stringify(taps);
}
