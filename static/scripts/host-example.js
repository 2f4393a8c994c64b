// The example host page: what a games site would write.
const byId = (id) => document.getElementById(id);
const post = (frame, command) =>
  frame.contentWindow.postMessage({ target: "dots-and-boxes", ...command }, "*");

function listen(frame, hear) {
  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && data?.source === "dots-and-boxes") hear(data);
  });
}

// A frame loads only once it has a listener, so that its first message cannot come before.
function load(frame) {
  frame.src = frame.dataset.src;
}

// One frame, with buttons and a log.
const game = byId("game");
listen(game, (message) => {
  byId("log").append(`${JSON.stringify(message)}\n`);
  byId("log").scrollTop = byId("log").scrollHeight;
});
load(game);
for (const button of document.querySelectorAll("[data-message]")) {
  button.onclick = () => post(game, JSON.parse(button.dataset.message));
}
byId("snippet").textContent = `<iframe src="${game.src}"
  title="Dots and Boxes" width="640" height="400" style="border: 0; max-width: 100%"></iframe>`;

// Live play. A real site's server would hold `lines`, `resigned` and `saves`.
const SIZE = 3;
const sides = [byId("ann"), byId("bo")];
const saves = [null, null];
let lines = [];
let resigned;

// The lines across come first, then those down: see docs/reference.md.
function nameOf(line) {
  const down = line - SIZE * (SIZE + 1);
  const [x, y] =
    down < 0
      ? [2 * (line % SIZE) + 1, 2 * Math.floor(line / SIZE)]
      : [2 * (down % (SIZE + 1)), 2 * Math.floor(down / (SIZE + 1)) + 1];
  return String.fromCharCode(97 + x) + (y + 1);
}

function seat(player) {
  const seats = sides.map((_, at) => (at === player && resigned !== player ? "human" : "remote"));
  const record = `${SIZE},${lines.map(nameOf).join("")}`;
  post(sides[player], { type: "new-game", record, seats, names: ["Ann", "Bo"] });
  if (resigned !== undefined) post(sides[player], { type: "resign", player: resigned });
}

for (const [player, frame] of sides.entries()) {
  const other = sides[1 - player];
  let isSeated = false; // until then, the frame has a game of its own
  listen(frame, (message) => {
    const { type, line, number } = message;
    const isOwn = isSeated && message.player === player;
    if (type === "start") isSeated = message.seats.includes("remote");
    if (type === "ready") {
      post(frame, { type: "restore", data: saves[player] });
      seat(player);
    } else if (type === "save") {
      saves[player] = message.data;
      byId("saved").textContent = saves.map((data) => data?.length ?? 0).join(" and ");
    } else if (type === "move" && isOwn && number === lines.length + 1) {
      lines.push(line);
      post(other, { type: "move", line, number });
    } else if (type === "resign" && isOwn && resigned === undefined) {
      resigned = player;
      post(other, { type: "resign", player });
    }
  });
  load(frame);
}

byId("connected").onchange = ({ target }) => {
  if (target.checked) load(sides[1]);
  else sides[1].src = "about:blank";
};
byId("rematch").onclick = () => {
  [lines, resigned] = [[], undefined];
  for (const player of sides.keys()) seat(player);
};
