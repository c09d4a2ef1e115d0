"""The order of the book's pages, from _toc.yml."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml


def _nested(entries: list[dict[str, Any]], depth: int) -> Iterator[tuple[str, int]]:
    for entry in entries:
        if "file" in entry:
            yield entry["file"], depth
        yield from _nested(entry.get("sections", []), depth + 1)


def parts(root: Path) -> list[tuple[str, list[tuple[str, int]]]]:
    """Each part's caption and pages. A page has its depth: 0 for a chapter, and 1 for a page under one."""
    toc = yaml.safe_load((root / "_toc.yml").read_text("utf-8"))
    opening = ("", [(toc["root"], 0)])
    return [opening, *((part["caption"], list(_nested(part["chapters"], 0))) for part in toc["parts"])]


def all_pages(root: Path) -> list[str]:
    return [file for _, pages in parts(root) for file, _ in pages]
