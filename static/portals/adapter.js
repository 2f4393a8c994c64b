// Joins a portal's SDK to the messages of docs/embedding.md. The game never waits long for it.
// Neither a portal's fault nor blocked storage may stop the game, so most calls are only attempted.
import { attempt } from "../scripts/attempt.js";

const PATIENCE_MS = 8000; // An advert that has not begun by then no longer holds the game up.
const SAVE = "dots-and-boxes:save";

const send = (type, fields) => window.adapter.send({ type, ...fields });

const script = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

// A save goes to the player's account. While that is away or refuses, the browser keeps it.
class Saves {
  account;
  latest;
  isRefused = false;

  async restore(started) {
    this.restoreFromBrowser();
    await this.joinAccount((await started)?.data);
  }

  restoreFromBrowser() {
    send("restore", { data: attempt(() => localStorage.getItem(SAVE), null) });
  }

  // The account is written to only once the game has taken in what it held, however late that is.
  async joinAccount(account) {
    const data = attempt(() => account.getItem(SAVE) ?? "");
    if (data === undefined) return;
    if (data) {
      this.latest = undefined;
      this.isRefused = false;
      send("restore", { data });
      // If the game cannot read the save, it answers with an error at once, and stops saving.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.isRefused) return this.restoreFromBrowser();
    }
    this.account = account;
    if (this.latest) this.save(this.latest);
  }

  save(data) {
    this.latest = data;
    const isIn = (storage) => attempt(() => storage().setItem(SAVE, data) ?? true);
    if (isIn(() => this.account)) attempt(() => localStorage.removeItem(SAVE));
    else if (!isIn(() => localStorage)) send("not-saved");
  }
}

// The game is paused, and so silent, while an advert is awaited and for as long as one plays.
async function takeBreak(showAdvert) {
  send("pause");
  const patience = setTimeout(() => send("resume"), PATIENCE_MS);
  const begun = () => {
    clearTimeout(patience);
    send("pause");
  };
  await showAdvert(begun).catch(() => {});
  clearTimeout(patience);
  send("resume");
}

// `start` is given a way to send commands. It resolves to the portal's calls, if they can be made.
export function adapt({ address, keepsSaves, language, start }) {
  const saves = new Saves();
  let sdk;
  const started = script(address)
    .then(() => start(send))
    .catch(() => {})
    .then((calls) => {
      sdk = calls;
      return calls;
    });
  // These are made in order, however late the SDK comes.
  const call = (name, ...values) => started.then(() => attempt(() => sdk[name]?.(...values)));

  function follow(lang) {
    if (lang && !lang.startsWith(document.documentElement.lang)) send("language", { lang });
  }

  const answers = {
    async ready() {
      call("loaded");
      follow(language);
      if (keepsSaves) await saves.restore(started); // A saved choice of language comes first.
      follow(await call("language"));
    },
    activity: ({ playing }) => call(playing ? "play" : "stop"),
    end: (message) => call("finished", message),
    break: () => sdk && takeBreak((begun) => call("takeBreak", begun)),
    save: ({ data }) => saves.save(data),
    error() {
      saves.isRefused = true;
    },
  };
  window.adapter = { keepsSaves, hear: (message) => answers[message.type]?.(message) };
}
