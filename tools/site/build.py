"""Writes the site to a folder or a zip, and never over a file that it did not write."""

import hashlib
import json
import zipfile
from pathlib import Path

from .errors import ToolError
from .finish import Site, Source, finish

RECEIPT = ".dots-and-boxes-build.json"  # the files of the last build here, with their hashes
ZIP_COMMENT = b"dots-and-boxes build"


def build(source: Source, out: Path, url: str | None = None, portal: str | None = None) -> None:
    """A zip is for a games portal, which frames its plain index.html."""
    is_zip = out.suffix.lower() == ".zip"
    site = finish(source(), url=url, embed=is_zip, portal=portal)
    try:
        if is_zip:
            _write_zip(site, out)
        else:
            _write_folder(site, out)
    except OSError as error:
        raise ToolError(f"Could not write {error.filename or out}: {error.strerror}.") from None
    print(f"Wrote {len(site)} files to {out}")


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _refuse(path: Path) -> ToolError:
    return ToolError(f"{path} is in the way, and no build wrote it. Move it, or build elsewhere.")


def _refuse_changed(path: Path) -> ToolError:
    cause = f"{path} was changed after the last build, and building would lose that."
    return ToolError(f"{cause} Move it away, or build elsewhere.")


def _write_zip(site: Site, out: Path) -> None:
    if out.exists():
        if not zipfile.is_zipfile(out):
            raise _refuse(out)
        with zipfile.ZipFile(out) as old:
            if old.comment != _zip_comment(old):
                raise _refuse_changed(out) if old.comment.startswith(ZIP_COMMENT) else _refuse(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w") as archive:
        for path, data in sorted(site.items()):
            entry = zipfile.ZipInfo(path)  # undated, so that equal sites make equal zips
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        archive.comment = _zip_comment(archive)


def _zip_comment(archive: zipfile.ZipFile) -> bytes:
    """Covers the contents, so that a zip that someone has added to is no longer ours."""
    listing = [(entry.filename, entry.CRC) for entry in archive.infolist()]
    return ZIP_COMMENT + b" " + _hash(json.dumps(listing).encode()).encode()


def _receipt(out: Path) -> dict[str, str]:
    receipt = out / RECEIPT
    try:
        return dict(json.loads(receipt.read_text("utf-8"))) if receipt.exists() else {}
    except (ValueError, TypeError):
        raise _refuse(receipt) from None


def _unchanged(out: Path, hashes: dict[str, str]) -> list[Path]:
    """The files that a build wrote here and nobody has changed since."""
    return [
        path
        for name, digest in hashes.items()
        if (path := out / name).is_file()
        and path.resolve().is_relative_to(out.resolve())
        and _hash(path.read_bytes()) == digest
    ]


def _write_folder(site: Site, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise _refuse(out)
    written = _receipt(out)
    ours = _unchanged(out, written)
    changing = {}
    for name, data in site.items():
        path = out / name
        if path.is_symlink() or path.is_dir():
            raise _refuse(path)
        if path.exists() and path not in ours:
            if path.read_bytes() != data:
                raise _refuse_changed(path) if name in written else _refuse(path)
        else:
            changing[name] = data
    for path in ours:
        path.unlink()
        folder = path.parent
        while folder != out and not any(folder.iterdir()):
            folder.rmdir()
            folder = folder.parent
    out.mkdir(parents=True, exist_ok=True)
    hashes = {name: _hash(data) for name, data in changing.items()}
    (out / RECEIPT).write_text(json.dumps(hashes, indent=1), "utf-8")
    for name, data in changing.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
