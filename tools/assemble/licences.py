"""The licences of the software that ships inside the site."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.project import ROOT
from tools.site.errors import ToolError

# packages/ stands in for missing licence files. interpreter/ is what MicroPython has compiled in,
# which no lock file lists, so check it when MicroPython is upgraded.
NOTICES = Path(__file__).with_name("notices")
BUNDLED = "Its files were changed for this game: bundled from source, with unused parts removed."
# Apache 2.0, section 4(b), asks for notice of the changes that tools/runtime/ makes.
CHANGES = {
    "@pyscript/core": BUNDLED,
    "polyscript": BUNDLED,
    "@micropython/micropython-webassembly-pyscript": (
        "Its JavaScript loader was changed for this game: bundled, with unused parts removed."
        " Its WebAssembly was changed to handle longjmp without JavaScript."
    ),
}


def licences(root: Path = ROOT, notices: Path = NOTICES) -> bytes:
    """PyScript's build has its dependencies inside, so theirs are included."""
    lock = json.loads((root / "package-lock.json").read_text("utf-8"))
    sections = ["This game runs on the following software."]
    for path, package in sorted(lock["packages"].items()):
        if path and not package.get("dev"):
            name = path.rpartition("node_modules/")[2]
            title = f"{name} {package['version']}"
            supplied = notices / "packages" / f"{name}.txt"
            text = read((root / path).glob("LICEN[CS]E*")) or read([supplied])
            if not text:
                raise ToolError(f"{title} has no licence text. Put it in {supplied}.")
            if "license" in package:
                title += f" ({package['license']})"
            sections.append("\n\n".join(filter(None, [title, CHANGES.get(name), text])))
    for file in sorted(notices.glob("interpreter/*.txt"), key=lambda file: file.name.lower()):
        sections.append(f"{file.stem} (compiled into MicroPython)\n\n{read([file])}")
    # Two packages may each bring their own copy of a third.
    return f"\n\n{'-' * 80}\n\n".join(dict.fromkeys(sections)).encode() + b"\n"


def read(files: Iterable[Path]) -> str:
    return "\n\n".join(f.read_text("utf-8").strip() for f in sorted(files) if f.is_file()).strip()
