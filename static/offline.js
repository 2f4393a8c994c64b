// Starts the service worker once the game is playable, and shows when this release is cached.
export function keepOffline() {
  const release = new URL("../", import.meta.url).href;
  const start = async () => {
    // Frames with an opaque origin or blocked storage have no service worker, and throw here.
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => {
      if (data === "cached") document.documentElement.dataset.offline = "ready";
    };
    const registration = await serviceWorker.register(new URL("../sw.js", release));
    const greet = () => registration.active?.postMessage(release);
    serviceWorker.oncontrollerchange = greet;
    greet();
    await registration.update();
  };
  setTimeout(() => start().catch(() => {}), 500);
}
