"""The site of this checkout, as it is now."""

from pathlib import Path

from .environment import use_build_tools
from .project import ROOT
from .site.finish import Site, finish


def assembled_site(root: Path = ROOT, for_debugging: bool = False) -> Site:
    use_build_tools()
    from .assemble.site import assemble  # it imports what has only just been installed

    return assemble(root, for_debugging)


def current_site() -> Site:
    return finish(assembled_site())
