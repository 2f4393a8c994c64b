import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.notation import line_name, write_record
from game.rules.position import replay
from game.rules.record import RecordError, read_record


@st.composite
def positions(draw):
    size = draw(st.integers(2, 7))
    order = draw(st.permutations(range(2 * size * (size + 1))))
    return replay(Board(size, size), order[: draw(st.integers(0, len(order)))])


@pytest.mark.parametrize(
    "text",
    [
        "5,f3h9k8",
        "  5, F3 H9 K8\n",
        "5f3h9k8",
        "#5,f3h9k8",
        "5;f3;h9;k8.",
        "5 × 5\r\n1. f3\r\n2. h9\r\n3. k8\r\n",
        "5,1.f3 2)h9 3. k 8",
        "\ufeffSize: 5\tf3\th9\tk8",
        '"5","f3","h9","k8"',
        "Club final\n5,f3h9k8",
        "2026 club final, game #3\n25.12.2026\n\n5,f3h9k8",
        "5x5 against Sam\n5\n1. f3 2. h9\n3. k8",
        "2026-12-25\n5,f3h9k8",
        "http://www.trmph.com/dnb/board#5,f3h9k8",
        "Look: <https://example.org/dots/?size=3&opponent=friend#5,f3h9k8>",
        "example.org#5,f3h9k8",
        "https://example.org/#5%2CF3%20h9%0Ak8",
        "https://example.org/#5,f3h9\nk8",
    ],
)
def test_records_as_people_paste_them(text):
    position = read_record(text)
    assert (position.board.rows, position.moves) == (5, (7, 23, 53))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing to open"),
        ("f3h9", "size is missing"),
        ("1. f3 2. h9", "size is missing"),
        ("https://example.org/#help", "size is missing"),
        ("8,b1", "size at the start is “8”"),
        ("1,b1", "size at the start is “1”"),
        ("4x5,b1", "size at the start is “4x5”"),
        ("5,f3h9f3", "Move 3: “f3” was already drawn, at move 1"),
        ("5,f3a1", "Move 2: “a1” is not a line on a 5×5"),
        ("5,b2", "Move 1: “b2” is not a line"),
        ("2,f3", "Move 1: “f3” is not a line on a 2×2"),
        ("5,f3 h", "Move 2: “h” is not a line name"),
        ("5,7,23,53", "Move 1: “7” is not a line name"),
        ("5,f3 7 h9", "Move 2: “7” is not a line name"),
        ("5,b" + "1" * 3000, "Move 1: “b1111"),
        ("5," + " " * 4095, "more than 4 KB"),
        ("5," + "é" * 2100, "more than 4 KB"),
    ],
)
def test_refusals_name_the_cause_and_the_place(text, cause):
    with pytest.raises(RecordError) as error:
        read_record(text)
    assert cause in str(error.value)
    assert len(str(error.value)) < 120


@given(positions(), st.data())
def test_dressing_makes_no_difference(position, data):
    gaps = st.sampled_from(["", " ", ",", ", ", "\n", "\r\n", "\t", ";"])
    text = data.draw(st.sampled_from(["", "A title\n", "http://a.b/c#"]))
    text += f"{position.board.rows},"
    for number, line in enumerate(position.moves, 1):
        name = line_name(position.board, line)
        text += data.draw(gaps) + data.draw(
            st.sampled_from([name, name.upper(), f" {number}. {name}"])
        )
    assert write_record(read_record(text)) == write_record(position)


@settings(max_examples=500)
@given(st.one_of(st.text(), st.text("0123457abfhkx,.#/% \n²٣"), st.text().map("5,f3".__add__)))
def test_any_text_is_read_or_refused(text):
    try:
        position = read_record(text)
    except RecordError as error:
        assert str(error).endswith(".")
    else:
        assert read_record(write_record(position)).moves == position.moves
