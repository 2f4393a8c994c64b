"""The App's platform, in a browser: see game.app.platform."""

import gc
import json
import os
import time

import js

from game.browser.dom import document, guards, later, to_js
from game.text.language import LANGUAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app.platform import Channel, Storage

GARBAGE_BYTES = 1 << 19  # With the default, collections would add 40% to the work of a tap.


class Browser:
    """`in_turn` runs an action from the App's queue."""

    def __init__(self, in_turn: "Callable[[Callable[[], None]], None]") -> None:
        self._in_turn = in_turn
        self.storage = _storage("localStorage")
        self.tab_storage = _storage("sessionStorage")
        self.lacks: list[str] = document.documentElement.dataset.lacks.split()
        self.late_language: str = guards.lateChoice
        self.is_framed: bool = guards.isFramed
        self.is_kept_by_host: bool = guards.isKeptByHost
        agent = str(js.navigator.userAgent)
        self.is_webkit = "AppleWebKit" in agent and "Chrome/" not in agent
        self.is_installed: bool = js.window.matchMedia("(display-mode: standalone)").matches
        self.languages: list[str] = guards.languages.split()
        self.first_language: str = guards.firstChoice
        _read_words()
        gc.threshold(GARBAGE_BYTES)  # type: ignore[attr-defined]

    def later(self, ms: int, action: "Callable[[], None]") -> None:
        later(ms, action)

    def when_online(self, action: "Callable[[], None]") -> None:
        js.window.addEventListener("online", lambda _: action(), to_js({"once": True}))

    def random(self) -> int:
        return int(js.Math.random() * (1 << 30))

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def today(self) -> int:
        return int(guards.today())

    def day_of(self, time: int) -> int:
        return int(guards.today(float(time)))

    def write_day(self, day: int) -> str:
        style = to_js({"dateStyle": "long", "timeZone": "UTC", "calendar": "gregory"})
        dates = js.Intl.DateTimeFormat.new(document.documentElement.lang, style)
        return str(dates.format(day * 86_400_000.0))

    def read_query(self, query: str) -> list[tuple[str, str]]:
        pairs = js.Array["from"](js.URLSearchParams.new(query))
        return [(name, value) for name, value in json.loads(js.JSON.stringify(pairs))]

    def write_query(self, pairs: list[tuple[str, str]]) -> str:
        return str(js.URLSearchParams.new(to_js(pairs)).toString())

    def lower(self, text: str) -> str:
        return str(js.String.prototype.toLowerCase.call(text))

    def decomposed(self, text: str) -> str:
        return str(js.String.prototype.normalize.call(text, "NFKD"))

    def characters(self, text: str) -> list[str]:
        parts = js.Array["from"](js.Intl.Segmenter.new().segment(text))
        return [part["segment"] for part in json.loads(js.JSON.stringify(parts))]

    def history_state(self) -> str:
        return str(guards.historyState())

    def set_address(self, address: str, state: str, is_new_entry: bool) -> bool:
        return bool(guards.setAddress(js.location.pathname + address, state, is_new_entry))

    def go_back(self, entries: int) -> None:
        js.history.go(-entries)

    def persist(self) -> None:
        if not self.is_kept_by_host:
            guards.persist()

    def load(
        self, bundle: str, done: "Callable[[], None]", failed: "Callable[[bool], None]"
    ) -> None:
        def arrived() -> None:
            _read_words()
            done()

        guards.loadPart(bundle, arrived, failed)

    def load_language(
        self,
        choice: str,
        done: "Callable[[Callable[[], None]], None]",
        failed: "Callable[[bool], None]",
    ) -> None:
        def speak(show_words: "Callable[[], None]") -> None:
            show_words()
            _read_words()

        guards.loadLanguage(choice, lambda show_words: done(lambda: speak(show_words)), failed)

    def start_worker(
        self, hear: "Callable[[int, str], None]", died: "Callable[[], None]"
    ) -> "Channel":
        def hear_all(replies: str) -> None:
            for number, text in json.loads(replies):
                hear(number, text)

        channel: Channel = guards.startWorker(
            lambda replies: self._in_turn(lambda: hear_all(replies)), died
        )
        return channel


def _storage(name: str) -> "Storage":
    if guards.isKeptByHost:
        from game.app.hosting.storage import HostStorage

        return HostStorage()
    storage: Storage = guards.storage(name)
    return storage


def _read_words() -> None:
    """Reads as much of the language as has come: see tools/assemble/bundles.py."""
    if "words" in os.listdir("/") and "start.json" in (names := os.listdir("/words")):
        start = _read("start.json")
        LANGUAGE.forms = start["forms"]
        LANGUAGE.texts = start["texts"]
        if "later.json" in names:
            LANGUAGE.texts.update(_read("later.json"))


def _read(name: str) -> "Any":
    with open("/words/" + name, encoding="utf-8") as file:
        return json.loads(file.read())
