"""Which of the game's modules each one needs, read from its imports."""

import ast
import functools
from pathlib import Path


@functools.lru_cache(maxsize=512)
def _imports_of(source: str, file_name: str) -> tuple[str, ...]:
    """What a module imports from the game as it loads. Those that wait are indented."""
    nodes = [node for node in ast.parse(source, file_name).body if isinstance(node, ast.ImportFrom)]
    ours = [node for node in nodes if node.module and node.module.startswith("game.")]
    return tuple(f"{node.module}.{alias.name}" for node in ours for alias in node.names)


def _is_module(path: Path) -> bool:
    """By its exact name, since some disks ignore capitals."""
    return path.is_file() and path.name in {each.name for each in path.parent.iterdir()}


def needs(root: Path, *modules: str) -> set[Path]:
    """The modules' files, those of all that they import, and those of their packages."""
    found: set[Path] = set()
    todo = list(modules)
    while todo:
        name = todo.pop()
        place = root.joinpath(*name.split("."))
        path = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
        if name and not _is_module(path):  # a name within a module
            todo.append(name.rpartition(".")[0])
        elif name and path not in found:
            found.add(path)
            todo += _imports_of(path.read_text("utf-8"), path.relative_to(root).as_posix())
            todo.append(name.rpartition(".")[0])
    return found
