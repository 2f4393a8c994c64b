"""Gathers the site: a few top-level files, and one folder named after its content."""

import hashlib
import json
import subprocess
import tomllib
from collections.abc import Iterable
from pathlib import Path

from tools.project import PACKAGES, node
from tools.runtime import interpreter
from tools.site import portals
from tools.site.errors import ToolError
from tools.site.finish import Site

from .bundles import bundles
from .languages import ENGLISH, Language, languages_in
from .licences import licences
from .pages import Templates

RELEASE = "@@{release}"  # its name depends on the page, so tools.site.finish fills it in
SOURCES = ("index.html", "pyscript.toml", "sw.js", "game/**/*", "static/**/*")
_TOP_LEVEL_SCRIPTS = ("rescue.js", "embed.js", "embed.css")

_last: dict[str, Site] = {}  # `serve` asks at every page load, and the source seldom changes


def assemble(root: Path, for_debugging: bool = False) -> Site:
    """`for_debugging`, the Python keeps its asserts and its line numbers."""
    source = _digest(_read(root, *SOURCES)) + str(for_debugging)
    if source not in _last:
        site = assemble_in(root, languages_in(root), for_debugging)
        _last.clear()
        _last[source] = site
    return _last[source]


def assemble_in(root: Path, languages: list[Language], for_debugging: bool = False) -> Site:
    scripts = bundle_scripts(root)
    templates = Templates(root, languages)
    top = {name: scripts.pop(name) for name in _TOP_LEVEL_SCRIPTS}
    top |= {name: scripts.pop(name) for name in list(scripts) if name.startswith(portals.FOLDER)}
    top |= _read(root / "static", portals.FOLDER + "*/*")
    release = bundles(root, scripts.pop("worker.js"), templates, languages, for_debugging)
    release |= scripts
    release["micropython.wasm"] = interpreter().read_bytes()
    config = tomllib.loads((root / "pyscript.toml").read_text("utf-8"))
    for language in languages:
        top[language.manifest] = templates.render("static/pages/manifest.jinja", language)
        top[language.page] = templates.render(
            "index.html",
            language,
            release=RELEASE,
            modules=[config["interpreter"], "core.js"],
            config=config | {"interpreter": f"{RELEASE}/{config['interpreter']}"},
            main=(root / "game" / "main.py").read_text("utf-8"),
        )
    folder = "v-" + _digest(release | {"index.html": top["index.html"]})
    top["embed.html"] = templates.render("static/pages/embed.html", ENGLISH)
    top |= _read(root / "static" / "site", "*") | _read(root, "sw.js")
    top["licences.txt"] = licences()
    return top | {f"{folder}/{path}": data for path, data in release.items()}


def _read(folder: Path, *patterns: str) -> Site:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def bundle_scripts(
    root: Path, without_patches: Iterable[int] = (), packages: Path = PACKAGES
) -> Site:
    """The scripts and the styles. Patches are named by their place in tools/runtime/patches.js."""
    command: list[str | Path] = [node(), Path(__file__).with_name("scripts.js"), root, packages]
    command += map(str, without_patches)
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise ToolError(f"The scripts and styles could not be bundled:\n{done.stderr}")
    return {name: text.encode() for name, text in json.loads(done.stdout).items()}


def _digest(files: Site) -> str:
    listing = [(path, hashlib.sha256(data).hexdigest()) for path, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]
