"""Marks the tests that `make quick` leaves out, starts the longest first, and spares some needless work."""

import gc
import sys

import pytest

gc.set_threshold(50_000)  # at Python's 700, the collector keeps going through the parsed pages
sys.modules["rfc3987_syntax"] = None  # jsonschema does without it, and it takes two seconds to import

SLOW_FOLDERS = {"book", "wasm"}
# A long file that started last would leave the other cores idle.
LONGEST = ["test_pages", "test_pyodide", "test_build", "test_zip", "test_explorers", "test_offers"]


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or "chromium_path" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
    ranks = {name: rank for rank, name in enumerate(LONGEST)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(LONGEST)))
