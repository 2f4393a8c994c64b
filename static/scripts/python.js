// What the page, the worker and `python3 -m tools engine` all do with an interpreter.

// The default stack ends at about 66 Python frames, too few for a search of a large board.
export const DEEP_STACK = { pystack: 16384 };

export function writeFiles(python, files) {
  const folders = new Set(Object.keys(files).map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, bytes] of Object.entries(files)) python.FS.writeFile(`/${path}`, bytes);
}

export function startService(python) {
  python.runPython(`
from game.ai.worker_service import WorkerService
service = WorkerService()
start, step = service.start, service.step`);
  return { start: python.globals.get("start"), step: python.globals.get("step") };
}
