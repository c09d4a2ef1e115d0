"""Where the book and its build are, and what a test does when something it needs is missing."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from toc import all_pages

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("BOOK_SITE", ROOT / "_build/html")).resolve()

PAGES = [file.removeprefix("book/") for file in all_pages(ROOT)]  # such as "lemma" or "labs/first"
NOTEBOOKS = [
    name for name in PAGES if (ROOT / f"book/{name}.md").read_text("utf-8").startswith("---\njupytext:")
]
LABS = [name for name in NOTEBOOKS if name.startswith("labs/")]


def unavailable(reason):
    """Skip, but fail in CI, where nothing may go untested."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@cache
def parse(html):
    return BeautifulSoup(html, "html.parser")


def read_html(path):
    """Tests share what this returns, so copy it before changing it."""
    return parse(path.read_text("utf-8"))


def run(*command, folder):
    """What a command prints. It must succeed."""
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode and "connection broken" in result.stderr:
        unavailable("pip cannot reach a package index")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def run_notebook(python, path):
    """Run every cell with this Python, in the notebook's folder, and keep the outputs in the file."""
    quicker = "import sys; sys.modules['rfc3987_syntax'] = None"  # as in tests/conftest.py
    command = [python, "-c", f"{quicker}; from nbclient.cli import main; main()", "--inplace", path.name]
    command.append("--KernelManager.transport=" + ("tcp" if sys.platform == "win32" else "ipc"))
    return subprocess.run(command, cwd=path.parent, capture_output=True, text=True)
