import json

import pytest

from tools.assemble.licences import licences
from tools.project import install_packages
from tools.site.errors import ToolError

MIT = "Permission is hereby granted, free of charge"
ISC = ["standard text", "Andrea Giammarchi", "Permission to use, copy, modify, and/or distribute"]
APACHE = ["files were changed", "Apache License"]
EXPECTED = {
    "codedent": ISC,
    "to-json-callback": ISC,
    "@ungap/with-resolvers": ISC,
    "@webreflection/utils 0.1.2": ["Andrea Giammarchi", MIT],
    "@pyscript/core": APACHE,
    "polyscript": APACHE,
    "@micropython/micropython-webassembly-pyscript": ["loader was changed", "Damien P.", MIT],
    "re1.5": ["Russ Cox", "Redistributions in binary form"],
    "Emscripten": ["Emscripten authors", "Joyent", MIT],
    "musl": ["Rich Felker", "Sun Microsystems", MIT],
    "micropython-lib": ["micropython-lib contributors", MIT, "PYTHON SOFTWARE FOUNDATION LICENSE"],
    "uzlib": ["Joergen Ibsen", "provided 'as-is'", "Simon Tatham", MIT],
    "crypto-algorithms": ["Brad Conte", "public domain"],
}
OWN = "node_modules/outer/node_modules/@made/up/LICENSE"
SUPPLIED = "notices/packages/@made/up.txt"


@pytest.fixture(scope="module")
def sections():
    install_packages()
    return licences().decode().split(f"\n\n{'-' * 80}\n\n")


@pytest.mark.parametrize("title", EXPECTED)
def test_what_ships_has_its_text_once(sections, title):
    [section] = [section for section in sections if section.startswith(f"{title} ")]
    for phrase in EXPECTED[title]:
        assert phrase in section


def made_up(root, files):
    packages = {
        "": {},
        "node_modules/linter": {"version": "2.0.0", "dev": True},
        OWN.removesuffix("/LICENSE"): {"version": "1.2.3"},
    }
    for path, text in {"package-lock.json": json.dumps({"packages": packages}), **files}.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    return licences(root, root / "notices").decode()


@pytest.mark.parametrize("files", [{}, {OWN: " \n"}, {SUPPLIED: "\n"}, {OWN: "", f"{OWN}.md": ""}])
def test_a_shipped_package_without_a_text_fails_the_build(tmp_path, files):
    with pytest.raises(ToolError, match=r"@made/up 1\.2\.3 has no licence text"):
        made_up(tmp_path, files)


@pytest.mark.parametrize(("own", "shown"), [("Its own.", "Its own."), ("", "Supplied.")])
def test_a_supplied_text_only_fills_a_gap(tmp_path, own, shown):
    text = made_up(tmp_path, {OWN: own, SUPPLIED: "Supplied."})
    assert text.endswith(f"@made/up 1.2.3\n\n{shown}\n")
    assert "linter" not in text
