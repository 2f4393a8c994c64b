"""Which files each Python module needs, read from its imports."""

import ast
import functools
from pathlib import Path

DATA_SUFFIXES = (".json", ".html", ".css")


@functools.lru_cache(maxsize=512)
def imports_of(source: str) -> tuple[str, ...]:
    """The game's modules that a module imports as it loads; those for typing are indented."""
    nodes = [node for node in ast.parse(source).body if isinstance(node, ast.ImportFrom)]
    return tuple(node.module for node in nodes if node.module and node.module.startswith("game."))


def needs(root: Path) -> dict[str, list[str]]:
    """For each module: itself, all that it imports, their packages, and data of the same names."""
    paths = {
        ".".join(path.relative_to(root).with_suffix("").parts): path
        for path in sorted((root / "game").rglob("*.py"))
    }
    imports = {name: imports_of(path.read_text("utf-8")) for name, path in paths.items()}

    def files(name: str) -> list[str]:
        found, todo = set(), [name]
        while todo:
            module = todo.pop()
            if module not in found:
                found.add(module)
                todo += [*imports[module], module.rpartition(".")[0] + ".__init__"]
        data = [paths[module].with_suffix(suffix) for module in found for suffix in DATA_SUFFIXES]
        wanted = [paths[module] for module in found] + [path for path in data if path.exists()]
        return sorted(path.relative_to(root).as_posix() for path in wanted)

    return {name: files(name) for name in paths if not name.endswith("__init__")}
