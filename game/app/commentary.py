"""What the page says about the game: to the eye, and to a screen reader."""

from game.app.controller import Controller
from game.rules.notation import line_name
from game.rules.position import Position
from game.words import boxes, capitalised, counted


def headline(game: Controller, names: list[str]) -> str:
    position, status, human = game.position, game.status(), game.seating.lone_human()
    if status == "over":
        return result(position, names, human)
    if game.paused:
        return "Paused"
    if game.held:
        return f"{names[position.turn]} to move"
    if status == "thinking":
        who = names[position.turn] if game.is_study else capitalised(game.seating.opponent)
        return f"{who} is thinking…"
    previous = position.previous
    if previous and previous.turn == position.turn:
        claimed = "a box" if sum(position.score) - sum(previous.score) == 1 else "two boxes"
        if human is None:
            return f"{names[position.turn]} claimed {claimed} and goes again"
        return f"You claimed {claimed}. Go again"
    return f"{names[position.turn]}’s turn" if human is None else "Your turn"


def result(position: Position, names: list[str], human: int | None) -> str:
    winner, score = position.winner(), f"{max(position.score)}–{min(position.score)}"
    if winner is None:
        return f"It’s a draw, {score}"
    return f"You win {score}!" if winner == human else f"{names[winner]} wins {score}"


def recap(game: Controller, names: list[str]) -> str:
    """What a screen reader hears before the headline.

    It is empty while the computer moves, so that its whole turn is announced once, at the end.
    """
    position = game.position
    if not position.moves or game.status() == "thinking":
        return ""
    player = position.line_owners[position.moves[-1]] or 0
    lines = position.last_turn() if player in game.seating.computer else position.moves[-1:]
    claimed = sum(position.score) - sum(position.after(len(position.moves) - len(lines)).score)
    text = f"{names[player]} drew " + ", ".join([line_name(position.board, n) for n in lines])
    if not claimed:
        return text + ". "
    score = f"{names[0]} {position.score[0]}, {names[1]} {position.score[1]}"
    return f"{text} for {boxes(claimed)}. {score}. "


def line_label(position: Position, line: int, names: list[str]) -> str:
    board, owner = position.board, position.line_owners[line]
    x, y = board.points[line]
    way = "horizontal" if x % 2 else "vertical"
    state = "open" if owner is None else "drawn by " + names[owner]
    label = f"{line_name(board, line)}, {way} line, row {y // 2 + 1}, column {x // 2 + 1}, {state}."
    for box in board.boxes_of[line]:
        sides = ("above", "below") if x % 2 else ("on the left", "on the right")
        side = sides[board.box_point(box) > (x, y)]
        claimer = position.box_owners[box]
        if claimer is None:
            label += f" Box {side} has {counted(position.sides[box], 'side')}."
        else:
            label += f" Box {side} is {names[claimer]}’s."
    return label
