"""What earlier releases stored. Every later one must open it."""

import json

from tools.project import ROOT

GAME = "dots-and-boxes:game"
# This is format 1 as it first was.
EARLIEST = {
    "dots-and-boxes:settings": '{"version": 1, "size": "4", "opponent": "easy", "level": "easy",'
    ' "keep": "on", "first": "computer", "colors": "yellow-purple", "sound": "on",'
    ' "practice": "off"}',
    GAME: '{"version": 1, "size": 4, "moves": [3, 9, 20], "opponent": "easy", "human": 1,'
    ' "counts": true}',
    "dots-and-boxes:results:1f": '{"version": 1, "easy 4 won": 2, "master 5 lost": 1}',
    "dots-and-boxes:results:2e": '{"version": 1, "easy 4 won": 1}',
    "dots-and-boxes:done:lesson:loops": '{"version": 1}',
}
FORMAT_1 = json.loads((ROOT / "tests/data/stored-format-1.json").read_text("utf-8"))
FORMAT_2 = json.loads((ROOT / "tests/data/stored-format-2.json").read_text("utf-8"))
