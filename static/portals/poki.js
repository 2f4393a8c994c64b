// Poki's HTML5 SDK, as sdk.poki.com describes it. Saves stay in the browser.
import { adapt } from "./adapter.js";

adapt({
  address: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
  keepsSaves: false,
  language: new URLSearchParams(location.search).get("iso_lang"),
  async start() {
    const sdk = window.PokiSDK;
    await sdk.init().catch(() => {}); // it refuses behind an ad blocker, and still takes calls
    return {
      loaded: () => sdk.gameLoadingFinished(),
      play: () => sdk.gameplayStart(),
      stop: () => sdk.gameplayStop(),
      takeBreak: (begun) => sdk.commercialBreak(begun),
    };
  },
});
