"""Plays the page as a person does, through the hooks that it promises."""

import re

from playwright.sync_api import expect

from tools.assemble.languages import ENGLISH
from tools.project import PACKAGES

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE = """([runOnly, exclude]) =>
    axe.run({exclude}, {runOnly, preload: false, resultTypes: ["violations"]})"""
ANY = re.compile("[0-3]")
# An empty board would cost each review several seconds of solving.
QUICK_GAME = "size=3&start=quick&seed=1"
SETTLED = """Promise.allSettled(document.getAnimations()
    .filter((a) => a.effect.getTiming().iterations === 1).map((a) => a.finished)).then(() => 0)"""
# The computer's lines come without the pauses that let a person follow them.
NO_PACE = """() => { const set = setTimeout;
    window.setTimeout = (action, ms) => set(action, ms < 500 ? 0 : ms) }"""

# Later events are stamped a second further on, so that no test has to sleep between two presses.
LET_TIME_PASS = """() => {
  window.stamp ??= Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const ms = (window.passed = (window.passed ?? 0) + 1000);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + ms } });
}"""


class Player:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page.main_frame
        self.board = self.frame.locator("#board")
        self.status = self.frame.get_by_role("status")
        self.alert = self.frame.get_by_role("alert")
        self.language = ENGLISH  # buttons are asked for by their English names
        self._touch = None

    def __getitem__(self, selector):
        return self.frame.locator(selector)

    def ready(self):
        expect(self["html"]).to_have_attribute("data-state", "ready")
        return self

    def failed(self):
        expect(self["html"]).to_have_attribute("data-state", "failed")
        return self

    def cached(self):
        expect(self["html"]).to_have_attribute("data-offline", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name):
        return self.frame.get_by_role("button", name=self.language.say(name), exact=True)

    def press(self, name):
        self.click(self.button(name))

    def click(self, target):
        """A person waits before pressing what has just appeared under the pointer.

        A press may have to wait for a bundle. Until that has come, a check that something is
        absent would pass on the screen before, and the next press would land there.
        """
        self.frame.evaluate(LET_TIME_PASS)
        target.click()
        self["#headline"].get_by_text(self.language.say("Loading…")).wait_for(state="detached")

    def from_menu(self, name):
        self.press("Menu and settings")
        self.click(self["#menu"].get_by_role("button", name=self.language.say(name), exact=True))

    def unfold(self, fold):
        if self[fold].get_attribute("open") is None:
            self.click(self[fold + " > summary"])

    def open_progress(self):
        self.press("Learn")
        self.press("Progress")

    def open_step(self, chapter, step):
        """On the page Learn."""
        self.click(self[f'[data-chapter="{chapter}"]'])
        self.click(self[f'[data-step="{step}"]'])

    def solve(self):
        """Follows Show me to the end of a puzzle, or of one position of a lesson."""
        while True:
            self["#drill[data-outcome=solved], #board[data-status=playing]"].first.wait_for()
            if self["#drill[data-outcome=solved]"].count():
                return
            self.press("Show me")
            self.draw(int(self["#marks .suggested"].get_attribute("data-mark")))

    def choose_language(self, choice, code=None):
        """With the menu open."""
        self["#language"].select_option(choice)
        expect(self["html"]).to_have_attribute("lang", code or choice)
        expect(self["#language"]).to_be_focused()
        expect(self["#language"]).to_have_value(choice)

    def pick_level(self, name):
        self.press("Set up a game")
        self.click(self.frame.get_by_role("radio", name=self.language.say(name)))
        self.press("Start game")

    def switch(self, name):
        self.press("Menu and settings")
        self.click(self.frame.get_by_role("switch", name=self.language.say(name)))
        self.page.keyboard.press("Escape")

    def line(self, line):
        return self[f'#board [data-line="{line}"]']

    def centre(self, line):
        box = self.line(line).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def lines(self, state="[data-owner]"):
        found = self[f"#board [data-line]{state}"]
        return found.evaluate_all("(all) => all.map((line) => +line.dataset.line)")

    def open_lines(self):
        return self.lines(":not([data-owner])")

    def wait_for(self, status):
        expect(self.board).to_have_attribute("data-status", status)

    def draw(self, *lines):
        for line in lines:
            self.wait_for("playing")
            self.click(self.line(line))
            expect(self.line(line)).to_have_attribute("data-owner", ANY)

    def play_out(self):
        while True:
            self["#board:is([data-status=playing], [data-status=over])"].wait_for()
            if not (open_lines := self.open_lines()):
                return
            self.draw(open_lines[0])

    def use_everything(self):
        """A game against Master, its review and a lesson, which need every part and the worker."""
        self.frame.evaluate(NO_PACE)
        self.pick_level("Master")
        self.play_out()
        expect(self.alert).to_be_empty()
        self.press("Review game")
        expect(self["#review-summary"]).not_to_be_empty()
        self.press("Learn")
        self.open_step(2, "two-boxes")
        self.draw(7)
        expect(self.button("Next")).to_be_visible()
        expect(self.alert).to_be_empty()

    def touch(self, kind, *points):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def swipe(self, start, end):
        self.touch("touchStart", start)
        for step in range(1, 7):
            self.touch(
                "touchMove", [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)]
            )
        self.touch("touchEnd")

    def violations(self, but="#end"):
        if not self.frame.evaluate("'axe' in window"):
            self.frame.evaluate((PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8"))
        self.frame.evaluate(SETTLED)
        found = self.frame.evaluate(AXE, [TAGS, but])
        return [(v["id"], [node["target"] for node in v["nodes"]][:4]) for v in found["violations"]]
