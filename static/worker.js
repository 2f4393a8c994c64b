// Runs game.ai.service one slice at a time, so that a new message can replace the job in hand.
import { startInterpreter, startService, writeFiles } from "./interpreter.js";
import { fetchModule } from "./modules.js";

// Lets waiting messages in, without the delay that timers have.
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });

const say = (message) => postMessage(JSON.stringify(message));

async function start() {
  const [python, files] = await Promise.all([
    startInterpreter(new URL("vendor/micropython.mjs", import.meta.url).href),
    fetchModule("game.ai.service"),
  ]);
  writeFiles(python, files);
  return { python, service: startService(python), jobs: new Set() };
}

export function serve(early) {
  const started = start();
  let current;

  async function work({ id, request }) {
    current = id;
    if (!request) return;
    const [{ python, service, jobs }, files] = await Promise.all([
      started,
      fetchModule(`game.ai.${request.job}`),
    ]);
    if (!jobs.has(request.job)) writeFiles(python, files);
    jobs.add(request.job);
    if (id === current) service.start(JSON.stringify(request));
    while (id === current) {
      const reply = JSON.parse(service.step());
      say({ ...reply, id });
      if ("result" in reply) return;
      await breathe();
    }
  }

  self.onmessage = ({ data }) =>
    work(JSON.parse(data)).catch((error) => (console.error(error), say({ died: true })));
  early.forEach(self.onmessage);
}
