import re

from playwright.sync_api import expect

from game.rules.notation import write_record
from tests import naive
from tests.games import THREE_AND_SIX

BOUNDS = "(all) => all.map(({dataset}) => [+dataset.line, +dataset.low, +dataset.high])"


def test_values_variations_and_a_flip(visit):
    player = visit("?view=analysis#" + write_record(THREE_AND_SIX))
    expect(player["#review-text"]).to_have_text("With best play, Blue wins by 5. Best: c6.")
    expect(player.button("Think deeper")).to_be_visible()
    truth = naive.margins(THREE_AND_SIX)
    assert player["[data-low]"].evaluate_all(BOUNDS) == [[n, m, m] for n, m in truth.items()]
    expect(player.line(21)).to_have_accessible_name(
        re.compile(r"Final margin \+5\. A best line\.$")
    )
    player.page.keyboard.press("ArrowLeft")
    top = player.centre(1)[1]
    player.press("Flip")
    assert player.centre(1)[1] > top + 100
    player.draw(1)
    expect(player["#move-list"]).to_contain_text("14.b7(14.d1)")
    player["#move-list [aria-current=true]"].press("ArrowUp")
    assert player.lines() == sorted(THREE_AND_SIX.moves)
    player.press("Done")
    expect(player["[data-low], [data-loony], #values *, #coordinates *"]).to_have_count(0)


def test_a_position_is_edited_and_shared(visit, address):
    player = visit(size=(320, 568))
    player.from_menu("Analysis board")
    player.press("Edit")
    expect(player["html"]).to_have_attribute("data-mode", "edit")
    for field, value in (("rows", "2"), ("cols", "2"), ("score-1", "3"), ("turn", "1")):
        player[f"#edit-{field}"].select_option(value)
    for line in (0, 5, 0):
        player.click(player.line(line))
    player.press("Analyse this")
    expect(player["#review-text"]).to_contain_text("Coral wins by")
    player.from_menu("Share")
    link = "?len=28&opponent=friend&view=analysis#2,drawn=d5,score=0-3,turn=1,"
    expect(player["#share-link"]).to_have_value(address + link)
