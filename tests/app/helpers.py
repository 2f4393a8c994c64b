"""What the tests of several features do."""

import importlib
import pkgutil

from game.app.events import FileReady
from game.app.features import FEATURES
from game.app.friends.pasting import Paste
from game.app.games.intents import ListMore, LoadFile
from game.app.intents import Analyse, Intent, SaveFile, SendMove
from game.app.play.intents import NewGame, Resign
from game.app.setup.sheet import Form, StartGame
from tests.stand_ins import JsonFile
from tests.tabs import Tab
from tools.project import ROOT

ANN = "?opponent=friend&seat=1#3,b1f3d7&names=Ann,Bo"
LIVE = {"type": "new-game", "size": 2, "seats": ["human", "remote"], "names": ["Ann", "Bo"]}


def plain_intents():
    """One of each intent that carries nothing, from every feature."""
    for feature, _ in FEATURES:
        folder = str(ROOT / "game/app" / feature)
        for module in pkgutil.walk_packages([folder], f"game.app.{feature}."):
            importlib.import_module(module.name)
    kinds = [kind for kind in Intent.__subclasses__() if "__init__" not in vars(kind)]
    return sorted([kind() for kind in kinds], key=repr)


def set_up(kinds, names=("", ""), tab=None, size=(2, 3), **options):
    form = Form(size, len(kinds), kinds, list(names), **options)
    return (tab or Tab()).open("setup").send(StartGame(form))


def shelf():
    """A tab that has stored one document of each standing."""
    tab = Tab(ANN).send(Paste(ANN.replace("Ann", "Cy"))).draw(1)
    tab.link(SendMove())
    tab.choose("opponent", "easy").draw(0).settle().send(NewGame()).draw(1)
    tab.send(Resign()).choose("opponent", "friend").draw(2).send(NewGame())
    return tab.send(Analyse()).draw(4)


def listed(tab, *intents):
    """The entries of My games, to its end."""
    listing = tab.open("games").send(*intents).scene.page.listing
    while listing.has_more():
        tab.send(ListMore())
    return listing.entries


def file_of(tab):
    return tab.send(SaveFile()).told(FileReady)[-1].text


def loaded(tab, *files):
    return tab.open("games").send(*[LoadFile(JsonFile(text)) for text in files])


def notes_in(document):
    """Every line of its tree, by the moves that lead there, with its mark and comment."""
    nodes = document.root.descendants()
    return {node.moves: (node.note.mark, node.note.comment) for node in nodes}


def move(line, number):
    return {"type": "move", "line": line, "number": number}


def heard(tab, kind):
    return [message for message in tab.heard if message["type"] == kind]


def restore(data):
    return {"type": "restore", "data": data}
