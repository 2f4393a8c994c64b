"""The game's Python, compiled and packed into a few files, and the puzzles and the languages."""

import ast
import functools
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from game.app.features import FEATURES
from game.app.loader import START
from game.content.rated import DAILY_PART, PARTS
from tools.site.errors import ToolError
from tools.site.finish import Site

from .languages import Language
from .modules import needs
from .pages import Templates

DATA_SUFFIXES = (".json", ".css")
PAGE = "game.browser.page"
FRAME = "game.browser.hosting.frame"
# A first move may need these too.
LINKS = ("game.app.routing.importing", "game.app.storage.migration")
NOT_SHIPPED = ("game/main.py", "game/app/platform.py")  # in the page; for type checking
WORKER_FOLDERS = ("rules", "ai")
PUZZLE_PARTS = [*PARTS, DAILY_PART]
TITLE = "Dots and Boxes"


def bundles(
    root: Path,
    worker_script: bytes,
    templates: Templates,
    languages: list[Language],
    for_debugging: bool,
) -> Site:
    """`start`, `links` and `frame` are for the first move, and `later` is the page's rest."""
    game = root / "game"
    files = {path for path in game.rglob("*") if path.suffix in (".py", *DATA_SUFFIXES)}
    start = needs(root, PAGE) | _first_features(root)
    links = needs(root, *LINKS) - start
    frame = needs(root, FRAME) - start
    thinking = {path for path in files if path.relative_to(game).parts[0] in WORKER_FOLDERS}
    puzzles = {part: game / "content" / "collection" / f"{part}.json" for part in PUZZLE_PARTS}
    page = files - thinking - set(puzzles.values()) - {root / name for name in NOT_SHIPPED}
    sources = [path.relative_to(root) for path in page if path.suffix == ".py"]
    page |= needs(root, *(".".join(path.with_suffix("").parts) for path in sources))
    worker = thinking | needs(root, "game.ai.worker_service") | {game / "app/engine/worker.py"}

    def shipped(path: Path) -> tuple[str, bytes]:
        name, data = path.relative_to(root).as_posix(), path.read_bytes()
        if path.suffix == ".py":
            return name.removesuffix(".py") + ".mpy", _bytecode(name, data, for_debugging)
        return name, data

    packed = {
        "start.bin": pack(dict(map(shipped, start))),
        "links.bin": pack(dict(map(shipped, links))),
        "frame.bin": pack(dict(map(shipped, frame))),
        "later.bin": pack(dict(map(shipped, page - start - links - frame))),
        "worker.bin": pack(dict(map(shipped, worker)) | {"worker.js": worker_script}),
    }
    packed |= {f"{part}.bin": pack(dict([shipped(path)])) for part, path in puzzles.items()}
    early, late = _texts_in(start), _texts_in(page - start)
    panels = [path.relative_to(root).as_posix() for path in game.rglob("*.html")]
    for language in languages:
        packed[f"{language.code}.start.bin"] = pack(_first_words(language, templates, early))
        packed[f"{language.code}.later.bin"] = pack(
            {name: templates.render(name, language) for name in panels}
            | {"words/guide.html": templates.render("static/pages/guide.html", language)}
            | {"words/later.json": _json(_phrases(language, late - early))}
        )
    return packed


def _first_features(root: Path) -> set[Path]:
    """All that the features of the first bundle need. The page imports them by name."""
    names = [name for name, bundle in FEATURES if bundle == START]
    modules = [f"game.{layer}.{name}.feature" for name in names for layer in ("app", "browser")]
    return needs(root, *modules)


def _first_words(language: Language, templates: Templates, early: set[str]) -> Site:
    """See static/scripts/language.js, and game/browser/platform.py."""
    head = {"dir": language.direction, "title": language.say(TITLE), "manifest": language.manifest}
    phrases = {"forms": language.plural_forms(), "texts": _phrases(language, early)}
    return {
        "words/head.json": _json(head),
        "words/page.html": templates.render("static/pages/page.html", language, has_guide=False),
        "words/start.json": _json(phrases),
    }


def _texts_in(paths: set[Path]) -> set[str]:
    return {
        node.value
        for path in paths
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def _phrases(language: Language, wanted: set[str]) -> dict[str, list[str]]:
    return {english: forms for english, forms in language.texts.items() if english in wanted}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def pack(files: Site) -> bytes:
    """One line of JSON with each file's path and size, then the files end to end."""
    files = dict(sorted(files.items()))
    sizes = [[path, len(data)] for path, data in files.items()]
    return _json(sizes) + b"\n" + b"".join(files.values())


@functools.lru_cache(maxsize=1024)
def _bytecode(name: str, source: bytes, for_debugging: bool) -> bytes:
    """MicroPython imports this in half the time that it takes over source."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        if for_debugging:
            given.write_bytes(source)
            options = ["-s", name]
        else:  # Asserts, line numbers and paths would be a tenth of the bytes.
            given.write_text(_without_typing(source), "utf-8")
            options = ["-O3", "-s", Path(name).name]
        compiler = mpy_cross.run(*options, given, stderr=subprocess.PIPE, text=True)
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            raise ToolError(f"MicroPython cannot compile {name}:\n{complaint}")
        return made.read_bytes()


def _without_typing(source: bytes) -> str:
    """What only a type checker reads would otherwise be compiled, and shipped."""
    module = ast.parse(source)
    module.body = [node for node in module.body if "TYPE_CHECKING" not in ast.unparse(node)[:16]]
    return ast.unparse(module)
