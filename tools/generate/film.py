"""Films the real page a frame at a time, so that any machine makes the same film."""

import base64
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from playwright.sync_api import Page

from tools.project import program
from tools.site.errors import ToolError

_STEP_ANIMATIONS = """(ms) => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime += ms;
    if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}"""
_ENCODINGS = {
    ".mp4": ["-c:v", "libx264", "-pix_fmt", "yuv420p", "-crf", "26", "-movflags", "+faststart"],
    ".webp": ["-c:v", "libwebp_anim", "-quality", "80", "-loop", "0"],
}


class Film:
    """The page's clock must be installed and paused. Only `roll` and `skip` move it on."""

    def __init__(self, page: Page, frames: IO[bytes], rate: int) -> None:
        self._page = page
        self._frames = frames
        self._rate = rate
        self._camera = page.context.new_cdp_session(page)
        # Playwright's own screenshot spends most of its time on compression.
        whole = "({x: 0, y: 0, width: innerWidth, height: innerHeight, scale: devicePixelRatio})"
        self._options = {"optimizeForSpeed": True, "clip": page.evaluate(whole)}
        self.seconds = 0.0

    def still(self, picture: Path, seconds: float) -> None:
        self._frames.write(picture.read_bytes() * round(seconds * self._rate))
        self.seconds += seconds

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds * self._rate)):
            self.skip(1 / self._rate)
            shot = self._camera.send("Page.captureScreenshot", self._options)
            self._frames.write(base64.b64decode(shot["data"]))
        self.seconds += seconds

    def skip(self, seconds: float) -> None:
        self._page.clock.run_for(round(1000 * seconds))
        self._page.evaluate(_STEP_ANIMATIONS, 1000 * seconds)


@contextmanager
def filming(page: Page, path: Path, size: tuple[int, int], rate: int) -> Iterator[Film]:
    """The film has no sound, and `rate` frames a second."""
    ffmpeg = program("ffmpeg", "Films are made with it.")
    reading = ["-y", "-loglevel", "error", "-f", "image2pipe", "-framerate", str(rate), "-i", "-"]
    writing = ["-vf", f"scale={size[0]}:{size[1]}", *_ENCODINGS[path.suffix], str(path)]
    with subprocess.Popen([ffmpeg, *reading, *writing], stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        yield Film(page, encoder.stdin, rate)
    if encoder.returncode:
        raise ToolError(f"ffmpeg could not write {path}.")
