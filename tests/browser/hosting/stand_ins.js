// Stand-ins for the portals' SDKs. Each throws at a call that their documentation forbids.
window.calls = [];
const state = { isStarted: false, isLoaded: false, isPlaying: false, isInBreak: false };

const call = (name, needs, changes) => () => {
  calls.push(name);
  const wrong = Object.keys(needs).filter((key) => state[key] !== needs[key]);
  if (wrong.length) console.error(`${name} is out of order: ${wrong}`);
  Object.assign(state, changes);
};
const idle = { isLoaded: true, isPlaying: false, isInBreak: false };
const loaded = call("loaded", { isStarted: true, isLoaded: false }, { isLoaded: true });
const gameplayStart = call("play", idle, { isPlaying: true });
const gameplayStop = call("stop", { isPlaying: true }, { isPlaying: false });

async function init() {
  calls.push("init");
  await (window.initHeld ?? new Promise(requestAnimationFrame));
  state.isStarted = true;
}

// It lasts until the test calls endBreak.
function takeBreak(begun, done) {
  call("break", idle, { isInBreak: true })();
  if (window.isAdvertLate) window.beginBreak = begun;
  else begun();
  window.endBreak = () => {
    state.isInBreak = false;
    done();
  };
}

window.PokiSDK = {
  init,
  gameLoadingFinished: loaded,
  gameplayStart,
  gameplayStop,
  commercialBreak: (begun) => new Promise((done) => takeBreak(begun, done)),
};

const account = (name) => (key, text) => {
  if (!state.isStarted) console.error("data is used before init");
  if (window.isAccountFull && name === "setItem") throw new Error("dataLimitExceeded");
  return sessionStorage[name](`account:${key}`, text);
};
window.CrazyGames = {
  SDK: {
    init,
    environment: "crazygames",
    data: { getItem: account("getItem"), setItem: account("setItem") },
    user: { systemInfo: { locale: window.portalLocale ?? "en-US" } },
    ad: { requestAd: (_, { adStarted, adFinished }) => takeBreak(adStarted, adFinished) },
    game: {
      settings: { muteAudio: true },
      addSettingsChangeListener(listener) {
        window.changeSettings = listener;
      },
      loadingStart: call("loading", { isStarted: true, isLoaded: false }),
      loadingStop: loaded,
      gameplayStart,
      gameplayStop,
      happytime: call("happy", { isLoaded: true }),
    },
  },
};
