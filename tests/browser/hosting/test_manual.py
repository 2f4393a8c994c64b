"""The manual's code for hosts, run as it is printed."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player
from tools.project import ROOT

SERVER = """const server = {
  sent: [],
  send: (message) => server.sent.push(message),
  onMessage: (receive) => { server.deliver = receive; },
  record: async () => new URLSearchParams(location.search).get("record"),
};"""


def snippet(heading):
    section = (ROOT / "docs" / "embedding.md").read_text("utf-8").partition(f"## {heading}\n")[2]
    return re.search("```js\n(.*?)```", section, re.DOTALL)[1]


def visit_table(page, host, address, seat, record):
    script = SERVER + snippet("Live play") + snippet("Saves")
    frame = f'<iframe src="{address}?embed=1&controls=0&saves=host" width="640" height="400">'
    html = f"<!doctype html>{frame}</iframe><script>{script}</script>"
    host.files["table.html"] = html.replace("seat = 0", f"seat = {seat}").encode()
    page.goto(f"{host.origin}table.html?record={record}")
    page.wait_for_function("isLive")
    return Player(page, page.locator("iframe").element_handle().content_frame())


def carried(sender, receiver):
    message = sender.page.wait_for_function("server.sent.shift()").json_value()
    receiver.page.evaluate("(message) => server.deliver(message)", message)
    return message


def test_a_live_game_goes_on_after_a_reload_and_is_saved(new_page, host, address):
    first, second = [visit_table(new_page(), host, address, seat, "2,") for seat in (0, 1)]
    first.draw(0)
    record = carried(first, second)["record"]
    assert record == "2,b1"
    second = visit_table(second.page, host, address, 1, record)
    second.draw(1)
    assert carried(second, first)["record"] == "2,b1d1"
    expect(first["[data-line][data-owner]"]).to_have_count(2)
    first.page.wait_for_function("localStorage.getItem('save')")
