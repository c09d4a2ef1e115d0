"""Write the files that the site has beside its pages."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.application import Sphinx


def after_pages(app: Sphinx, write: Callable[[Sphinx], None]) -> None:
    """Call `write` once the site's pages are written, unless the build has failed."""

    def finished(app: Sphinx, error: Exception | None) -> None:
        if error is None and app.builder.format == "html":
            write(app)

    app.connect("build-finished", finished)


def write_if_changed(path: Path, content: bytes) -> None:
    """An unchanged file keeps its date, which browsers' caches go by."""
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def mirror(folder: Path, files: dict[str, bytes]) -> None:
    """Make a folder hold these files and no others."""
    for name, content in files.items():
        write_if_changed(folder / name, content)
    for path in list(folder.rglob("*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink()


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip file without dates, so that the same files give the same bytes."""
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a plain file that all may read
            writer.writestr(entry, content, ZIP_DEFLATED)
    return archive.getvalue()
