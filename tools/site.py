"""The finished site, as a mapping from paths to bytes."""

import base64
import hashlib
import html
import json
import re
import tomllib
import zipfile
from pathlib import Path

from .modules import needs
from .project import MICROPYTHON, PYSCRIPT, ROOT, install_packages

Site = dict[str, bytes]

PACKAGED = Path(__file__).with_name("site.zip")  # exists only in the installed package
ENTRY = "game/main.py"
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def current_site(live: bool = False, url: str | None = None) -> Site:
    """The site of the installed package, or else of this checkout as it is now.

    With `live`, the service worker asks the network first. `url` is where the site will be.
    """
    if not PACKAGED.exists():
        return finish(assemble(ROOT), live, url)
    with zipfile.ZipFile(PACKAGED) as archive:
        return finish({name: archive.read(name) for name in archive.namelist()}, live, url)


def finish(site: Site, live: bool = False, url: str | None = None) -> Site:
    """Fill in the service worker, which lists every other file."""
    site = dict(site)
    if url:  # link previews need an absolute address
        image = f'content="{html.escape(url.rstrip("/"))}/preview.png"'.encode()
        site["index.html"] = site["index.html"].replace(b'content="preview.png"', image)
    source = site.pop("sw.js").decode()
    folder = next(path for path in site if "/" in path).partition("/")[0]
    return site | {"sw.js": _service_worker(source, folder, site, live), ".nojekyll": b""}


def assemble(root: Path) -> Site:
    install_packages()
    needed = needs(root)
    startup = [path for path in needed["game.main"] if path != ENTRY]
    game_files = {path for paths in needed.values() for path in paths}
    release = _read(root, root, *game_files, "static/*.js", "static/styles/*.css") | _runtime()
    release["modules.json"] = json.dumps({"startup": startup, "needs": needed}).encode()
    boot = release.pop("static/boot.js").decode()
    top = _read(root / "static/site", root / "static/site", "*")
    top |= _read(root, root, "index.html", "pyscript.toml", "sw.js")
    top["licences.txt"] = _licences()

    folder = "v-" + _digest(top | release | {"boot": boot.encode()})
    config = top.pop("pyscript.toml").decode()
    release["pyscript.toml"] = _config(config, folder, startup).encode()
    page = top["index.html"].decode()
    page = page.replace('<script src="static/boot.js">', "<script>" + boot)
    page = page.replace("<!-- preloads -->", _preloads(release, [ENTRY, *startup]))
    # PyScript fetches every plugin for its unused `py` type, unless that has a config too.
    plugins = json.dumps({"plugins": tomllib.loads(config)["plugins"]})
    top["index.html"] = page.replace("</py-config>", plugins + "</py-config>").encode()
    for name in ("index.html", "embed.html"):
        top[name] = _into(folder, top[name].decode()).encode()
    return top | {f"{folder}/{path}": data for path, data in release.items()}


def _read(base: Path, folder: Path, *patterns: str) -> Site:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(base).as_posix(): path.read_bytes() for path in paths}


def _runtime() -> Site:
    files = _read(PYSCRIPT / "dist", PYSCRIPT / "dist", *_PYSCRIPT_FILES)
    core = b"".join(files.values()).decode()
    files |= _read(PYSCRIPT / "dist", PYSCRIPT / "dist", *re.findall(r"toml-[\w-]+\.js", core))
    files |= _read(MICROPYTHON, MICROPYTHON, "micropython.mjs", "micropython.wasm")
    # The source maps are not shipped, so the links to them go too.
    unmapped = re.compile(rb"\n//# sourceMappingURL=\S+")
    return {
        f"static/vendor/{name}": unmapped.sub(b"", data) if name.endswith(".js") else data
        for name, data in files.items()
    }


def _licences() -> bytes:
    """PyScript's build has its dependencies inside, so theirs are included."""
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))
    notices = ["This game runs on the following software."]
    for path, package in sorted(lock["packages"].items()):
        if path and not package.get("dev"):
            files = sorted((ROOT / path).glob("LICENSE*"))
            if ROOT / path == MICROPYTHON:
                files = [Path(__file__).with_name("micropython-licence.txt")]
            title = f"{path.removeprefix('node_modules/')} {package['version']}"
            texts = [file.read_text("utf-8").strip() for file in files]
            notices.append("\n\n".join([f"{title} ({package['license']})", *texts]))
    return f"\n\n{'-' * 80}\n\n".join(notices).encode() + b"\n"


def _digest(files: Site) -> str:
    listing = [(path, hashlib.sha256(data).hexdigest()) for path, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]


def _into(folder: str, text: str) -> str:
    """Point a top-level file's quoted paths into the release's folder."""
    return re.sub(r'"(\./)?(?=static/|game/|pyscript\.toml")', rf'"\1{folder}/', text)


def _config(source: str, folder: str, startup: list[str]) -> str:
    """PyScript finds the interpreter from the page, but the files from the config."""
    settings = [row for row in _into(folder, source).splitlines() if row and row[0] != "#"]
    return "\n".join([*settings, "[files]", *(f'"{path}" = "{path}"' for path in startup), ""])


def _preloads(release: Site, python: list[str]) -> str:
    """Left to PyScript, these requests would wait for one another, ten deep."""
    scripts = [path for path in release if path.startswith("static/vendor/") and "js" in path[-3:]]
    scripts += ["static/guards.js", "static/modules.js", "static/offline.js"]
    fetched = ["static/vendor/micropython.wasm", "pyscript.toml", *python]
    links = [f'<link rel="modulepreload" href="{path}">' for path in scripts]
    links += [f'<link rel="preload" as="fetch" crossorigin href="{path}">' for path in fetched]
    return "\n".join(links)


def _service_worker(source: str, folder: str, site: Site, live: bool) -> bytes:
    integrity = {
        path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for path, data in sorted(site.items())
    }
    for name, value in (("RELEASE", folder), ("FILES", integrity), ("NETWORK_FIRST", live)):
        blank = re.compile(rf"(?<=const {name} = )[^;]+")
        source = blank.sub(json.dumps(value, indent=1), source, count=1)
    return source.encode()
