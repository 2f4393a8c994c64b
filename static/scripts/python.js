// What the page, the worker and `python3 -m tools engine` all do with an interpreter.

// The default stack ends at about 66 Python frames, too few for a search of a large board.
export const DEEP_STACK = { pystack: 16384 };
// A collection reads all the search's tables, so it waits until it has this much to gain.
const GARBAGE_BYTES = 4 << 20;

// Each import looks for two files that are not there. The runtime's own error for that is an
// Error, whose stack trace costs more than the import.
class FileError {
  constructor(errno) {
    this.name = "ErrnoError";
    this.errno = errno;
  }
}

export function writeFiles(python, files) {
  python.FS.ErrnoError = FileError;
  for (const [path, bytes] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, bytes);
  }
}

export function startService(python) {
  python.runPython(`
import gc, time
from game.ai.service import Service
gc.threshold(${GARBAGE_BYTES})
service = Service(time.ticks_ms)
start, step, enter = service.start, service.step, lambda: None`);
  const [start, step, enter] = ["start", "step", "enter"].map((name) => python.globals.get(name));
  return {
    step,
    start(request) {
      // Earlier jobs' garbage is collected on entry to a call, before Python can read its clock.
      // That takes 10 to 20 ms, which must count as part of this job's time.
      const asked = performance.now();
      enter();
      start(request, Math.ceil(performance.now() - asked));
    },
  };
}
