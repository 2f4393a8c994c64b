// Joins a portal's SDK to the messages of docs/embedding.md. The game never waits long for it.
const PATIENCE_MS = 8000; // for the SDK to start, and for a break to begin
const SAVE = "dots-and-boxes:save";

const patience = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

const script = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

// Neither a portal's fault nor blocked storage may stop the game.
function attempt(action) {
  try {
    return action();
  } catch {}
}

// `start` is given a way to send commands. It resolves to the portal's calls, if they can be made.
export function adapt({ address, origins, keepsSaves, start }) {
  const send = (type, fields) => window.adapter.send({ type, ...fields });
  const started = script(address)
    .then(() => start(send))
    .catch(() => {});
  let sdk;
  let account; // where the portal keeps saves, if it has answered in time
  let isBetweenGames = false;
  // In order, however late the SDK comes.
  const call = (name, ...values) => started.then(() => attempt(() => sdk[name]?.(...values)));
  started.then((calls) => {
    sdk = calls;
  });

  async function restore() {
    await Promise.race([started, patience()]);
    const theirs = attempt(() => sdk.data.getItem(SAVE));
    if (theirs !== undefined) account = sdk.data;
    // What was played while the SDK was away joins the account.
    const saves = [theirs, attempt(() => localStorage.getItem(SAVE))].filter(Boolean);
    for (const data of saves.length ? saves : [null]) send("restore", { data });
  }

  function save({ data }) {
    (account ?? localStorage).setItem(SAVE, data);
    if (account) localStorage.removeItem(SAVE);
  }

  // The game is paused, and so silent, until the break ends or fails to begin.
  async function takeBreak() {
    send("pause");
    let hasBegun = false;
    const over = call("takeBreak", () => {
      hasBegun = true;
    }).catch(() => {});
    await Promise.race([over, patience().then(() => hasBegun && over)]);
    send("resume");
  }

  function finish(message) {
    isBetweenGames = true;
    call("finished", message);
  }

  const answers = {
    ready() {
      call("loaded");
      if (keepsSaves) restore();
    },
    activity: ({ playing }) => call(playing ? "play" : "stop"),
    end: finish,
    resign: finish,
    start() {
      if (isBetweenGames && sdk) takeBreak();
      isBetweenGames = false;
    },
    save: (message) => attempt(() => save(message)),
  };
  window.adapter = { origins, keepsSaves, hear: (message) => answers[message.type]?.(message) };
}
