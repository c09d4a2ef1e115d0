"""The downloaded notebooks: the very files that a reader gets."""

import re
import subprocess
import sys
import tomllib
from functools import cache
from zipfile import ZipFile

import jupytext
import nbformat
import pytest
from bs4 import BeautifulSoup

from built import LABS, NOTEBOOKS, ROOT, read_html, run_notebook
from tilebook.labs import with_gaps

pytestmark = pytest.mark.parametrize("name", NOTEBOOKS)

ADDED_LINES = r"(?m)\A(^(%%capture|# Run this cell|# Later cells need|# Slow:).*\n)*"


def download(site, name):
    """The file behind a page's download button."""
    page = site / f"book/{name}.html"
    return page.parent / read_html(page).select_one("a.btn-download-notebook-button")["href"]


def cells(notebook, kind):
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def solutions(notebook):
    return [cell for cell in notebook.cells if cell.source.startswith("<details>\n<summary>Solution")]


@cache
def read_notebook(path):
    return nbformat.read(path, as_version=4)


@pytest.fixture
def notebook(site, name):
    return read_notebook(site / f"_sources/book/{name}.ipynb")


def test_is_the_same_in_the_menu_the_zip_and_the_browser(site, name):
    content = (site / f"_sources/book/{name}.ipynb").read_bytes()
    assert download(site, name).read_bytes() == content
    assert (site / f"lite/files/{name}.ipynb").read_bytes() == content
    with ZipFile(site / "counting-tiles-notebooks.zip") as archive:
        pattern = rf"counting-tiles/(\d+[a-z]?-)?{name}\.ipynb"
        (member,) = [file for file in archive.namelist() if re.fullmatch(pattern, file)]
        assert archive.read(member) == content


def test_has_the_chapters_code_in_order(notebook, name):
    nbformat.validate(notebook)
    install, *code = cells(notebook, "code")
    assert install.source.startswith("# Installs the book's package")
    to_run = [
        re.sub(ADDED_LINES, "", cell.source).strip() for cell in code if cell.source != "# Your solution"
    ]
    to_read = "\n".join(cell.source for cell in solutions(notebook))
    for written in cells(jupytext.read(ROOT / f"book/{name}.md"), "code"):
        if to_run and to_run[0] == with_gaps(written.source.strip()):
            to_run.pop(0)
        else:
            assert written.source.strip() in to_read
    assert to_run == []


def test_defines_every_name_that_it_uses(site, name):
    """Although it leaves most solutions unrun."""
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select=F821"]
    result = subprocess.run([*command, site / f"_sources/book/{name}.ipynb"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_needs_no_myst(notebook):
    prose = re.sub(r"(?ms)^```\w*$.*?^```$", "", "\n".join(c.source for c in cells(notebook, "markdown")))
    keys = re.findall(r"@\w+\{([^,]+),", (ROOT / "book/references.bib").read_text("utf-8"))
    myst = [
        r"\{[a-z:]+\}`",
        r"(```|:::)\{",
        r"^\([\w-]+\)=",
        r"\]\((?!https?:)[#\w./-]+\)",
        *map(re.escape, keys),
    ]
    # Literal text, math, addresses and pictures may hold anything.
    prose = re.sub(r'``.*?``|\$\$.*?\$\$|\$[^$]+\$|https?://\S+|src="[^"]*"', " ", prose)
    assert [pattern for pattern in myst if re.search(pattern, prose, re.MULTILINE)] == []


def test_folds_solutions_and_answers(site, notebook, name):
    article = read_html(site / f"book/{name}.html").article
    assert len(solutions(notebook)) == len(article.select("div.exercise"))
    for cell in solutions(notebook):
        assert not BeautifulSoup(cell.source, "html.parser").details.has_attr("open")
        assert cell.source.endswith("</details>")
    boxes = [cell for cell in notebook.cells if cell.source.startswith("# Run this cell")]
    assert len(boxes) == len(article.select(".tag_remove-input:has(.burnside-answer)"))
    assert all(cell.metadata.jupyter.source_hidden for cell in boxes)


def test_imports_only_what_the_package_and_jupyter_bring(notebook):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    allowed = {re.match(r"\w+", need)[0] for need in needs} | sys.stdlib_module_names
    code = "\n".join(cell.source for cell in cells(notebook, "code")[1:] + solutions(notebook))
    imported = set(re.findall(r"(?m)^\s*(?:from(?= [\w.]+ import)|import) (\w+)", code))
    with_matplotlib = {"mpl_toolkits", "PIL"}
    assert imported - allowed - with_matplotlib - {"burnside", "IPython"} == set()


@pytest.mark.publishing  # the build has run the same cells, also in an empty folder
def test_runs_in_an_empty_folder(site, name, tmp_path):
    complete = f"{name}-teacher" if name in LABS else name
    (tmp_path / "chapter.ipynb").write_bytes((site / f"_sources/book/{complete}.ipynb").read_bytes())
    result = run_notebook(sys.executable, tmp_path / "chapter.ipynb")
    assert result.returncode == 0, result.stderr[-3000:]
