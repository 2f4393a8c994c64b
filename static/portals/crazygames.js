// CrazyGames' HTML5 SDK v3, as docs.crazygames.com describes it.
import { adapt } from "./adapter.js";

const STRONG = ["expert", "veteran", "tactician", "master"]; // only beating these is a happy time

adapt({
  address: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
  keepsSaves: true,
  async start(send) {
    const sdk = window.CrazyGames.SDK;
    await sdk.init();
    if (sdk.environment === "disabled") return; // away from the portal, every call throws
    const { game, ad, data, user } = sdk;
    const obey = ({ muteAudio }) => send(muteAudio ? "mute" : "unmute");
    game.loadingStart();
    return {
      data,
      language: () => user.systemInfo.locale,
      loaded() {
        game.loadingStop();
        obey(game.settings);
        game.addSettingsChangeListener(obey);
      },
      play: () => game.gameplayStart(),
      stop: () => game.gameplayStop(),
      finished({ seats = [], winner, assisted }) {
        const isFeat = seats[winner] === "human" && seats.some((seat) => STRONG.includes(seat));
        if (isFeat && !assisted) game.happytime();
      },
      takeBreak: (adStarted) =>
        new Promise((done) => {
          ad.requestAd("midgame", { adStarted, adFinished: done, adError: done });
        }),
    };
  },
});
