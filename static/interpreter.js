// A MicroPython for the computer to think in. The worker and `python3 -m tools engine` share it.

export async function startInterpreter(runtimeUrl) {
  const { loadMicroPython } = await import(runtimeUrl);
  // The default stack ends at about 66 Python frames, too few for a search of a large board.
  return loadMicroPython({ pystack: 16384 });
}

export function writeFiles(python, files) {
  for (const [path, text] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, text);
  }
}

export function startService(python) {
  python.runPython(`
import time
from game.ai.service import Service
service = Service(time.ticks_ms)
start, step = service.start, service.step`);
  return { start: python.globals.get("start"), step: python.globals.get("step") };
}
