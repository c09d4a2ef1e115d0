"""What the site offers beside its pages, on a small book with a nested page and a lab."""

import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from zipfile import ZipFile

import matplotlib
import nbformat
import pytest
from pypdf import PdfReader

from built import read_html, run_notebook
from pdf import print_book
from test_build import CHAPTER, HEADER, MARKUP, UNDER, build, make_book
from tilebook.cell_names import cells_to_run
from tilebook.notebook import with_wait

LAB = """
# A lab

```{code-cell}
from pathlib import Path

Path("quiz.xml").write_bytes("<quiz>Pólya</quiz>".encode())
Path("notes.txt").write_text("Not offered.")
print("One line,", end="", flush=True)
print(" in two pieces.")
```

Take {offer}`the quiz <quiz.xml>`, and read [the chapter](#why).

:::{exercise} Doubling
:label: ex-double
:class: standard

Double 21.
:::

:::{solution-start} ex-double
:::

```{code-cell}
def double(n):
    return 2 * n

print(double(21))
```

```{code-cell}
print(double(2100))
```

:::{solution-end}
:::

```{code-cell}
double(4)
```
"""
KERNEL = """
```{code-cell}
import os, sys, matplotlib, pandas

print("inline" in matplotlib.get_backend(), pandas.get_option("display.max_columns"))
print(os.listdir(), "sphinx" in sys.modules)
```
"""
LINKS = """# Links

{offer}`quiz.xml`, {offer}`the book <counting-tiles.pdf>`, {offer}`wheel`,
{notebook}`save <labs/first>`, {run}`run <labs/first>`.
"""
PUBLISHED = {"BOOK_URL": "https://example.org/tiles", "BOOK_REPOSITORY": "owner/tiles", "BOOK_PDF": "1"}


def built(folder, environment):
    with pytest.MonkeyPatch.context() as patch:
        for name in PUBLISHED:
            patch.setenv(name, environment.get(name, ""))
        return build(folder)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    chapter = CHAPTER.replace("from burnside import ANSWER", "ANSWER = 1234567")
    make_book(folder, chapter, HEADER + MARKUP, HEADER + UNDER + KERNEL)
    shutil.rmtree(folder / "src")  # the real package, not the stand-in
    (folder / "book/labs").mkdir(exist_ok=True)
    (folder / "book/labs/first.md").write_text(HEADER + LAB, "utf-8")
    (folder / "book/run.md").write_text(LINKS, "utf-8")
    toc = (folder / "_toc.yml").read_text()
    lab = "file: book/terms, {file: book/run, sections: [file: book/labs/first]}"
    (folder / "_toc.yml").write_text(toc.replace("file: book/terms", lab))
    result = built(folder, {})
    assert result.returncode == 0, result.stdout
    return folder


@pytest.fixture(scope="module")
def html(book):
    return book / "_build/html"


def read_notebook(html, name):
    return nbformat.read(html / f"_sources/book/{name}.ipynb", as_version=4)


def addresses(path):
    return [link["href"] for link in read_html(path).select("a.offer, .article-header-buttons a")]


def test_only_an_offered_file_is_published(html):
    assert sorted(path.name for path in (html / "files").iterdir()) == ["quiz.xml", "quiz.xml.js"]


@pytest.mark.parametrize("name", ["run", "labs/first"])
def test_no_link_is_dead_and_the_file_is_saved_from_a_folder(html, visit, name):
    path = html / f"book/{name}.html"
    assert [url for url in addresses(path) if not (path.parent / urlsplit(url).path).is_file()] == []
    page = visit(path)
    with page.expect_download() as saved:
        page.locator("a.offer").first.click()
    assert saved.value.suggested_filename == "quiz.xml"
    assert saved.value.path().read_text("utf-8") == "<quiz>Pólya</quiz>"


def test_a_line_printed_in_pieces_stays_one_line(html):
    assert (
        read_html(html / "book/labs/first.html").select_one(".stream pre").text
        == "One line, in two pieces.\n"
    )


def test_a_pages_kernel_starts_as_a_readers_does(html):
    assert read_html(html / "book/under.html").select_one(".stream pre").text == "True 20\n[] False\n"


def test_a_build_with_no_pdf_says_how_to_make_one(html):
    assert (
        "the book (not in this copy: make site prints it)" in read_html(html / "book/run.html").article.text
    )


def test_nested_pages_and_labs_are_in_the_zip_and_in_jupyterlite(html):
    with ZipFile(html / "counting-tiles-notebooks.zip") as archive:
        names = [name.removeprefix("counting-tiles/") for name in archive.namelist() if ".ipynb" in name]
    assert (
        names
        == sorted(names)
        == ["01-chapter.ipynb", "02-markup.ipynb", "02b-under.ipynb", "labs/first.ipynb"]
    )

    def listed(folder):
        listing = json.loads((html / "lite/api/contents" / folder / "all.json").read_text())
        return [entry["path"] for entry in listing["content"]]

    assert listed("") == ["chapter.ipynb", "labs", "markup.ipynb", "under.ipynb"]
    assert listed("labs") == ["labs/first.ipynb"]
    assert "run.html?notebook=labs%2Ffirst.ipynb" in addresses(html / "book/run.html")


def test_a_notebook_is_plain_markdown(html):
    cells = read_notebook(html, "chapter").cells
    prose = [cell.source for cell in cells if cell.cell_type == "markdown"]
    assert prose[1].endswith('&lt;b>&amp;"<span>&#36;</span>x<span>&#36;</span>;\n$\\frac{105}{4}$')
    assert prose[2:-1] == [
        "**Figure 1.1.** Notice: 2,000 things.",
        "### Exercise 1.1: A title (challenge)\n\nThe question, after Porter [2023], on $|G|$.\n\n"
        "<details>\n<summary>Hint</summary>\n\nA nudge.\n\n</details>",
        "<details>\n<summary>Solution</summary>\n\n```python\nlate = 3000\n```\n\nIt is 3,000.\n\n</details>",
        "Last words.",
    ]
    assert prose[-1].startswith("## References\n\n- Thomas Porter. Tsuro Tiles.")
    picture = next(cell for cell in cells if "SVG(" in cell.source).outputs[0].data["text/html"]
    assert picture.startswith('<img src="data:image/svg') and 'alt="A picture of 2,000 things."' in picture


def test_a_notebook_keeps_terms_prose_about_code_and_unseen_cells(html):
    text = "\n".join(cell.source for cell in read_notebook(html, "markup").cells)
    for kept in ["from math import comb", "## 2.1. Sums", "The **orbits** and", "See `n`.", "about Python."]:
        assert kept in text
    assert "has moved" not in text and "ex-far" not in text


def test_running_a_notebook_shows_no_solution(html, tmp_path):
    path = shutil.copy(html / "_sources/book/labs/first.ipynb", tmp_path / "first.ipynb")
    result = run_notebook(sys.executable, path)
    assert result.returncode == 0, result.stderr
    cells = nbformat.read(path, as_version=4).cells
    outputs = [output for cell in cells[3:] for output in cell.get("outputs", [])]
    assert [output.get("data") for output in outputs] == [{"text/plain": "8"}]
    (solution,) = [cell.source for cell in cells if cell.source.startswith("<details>")]
    assert "```\n42\n```" in solution and "```\n4200\n```" in solution
    assert (tmp_path / "quiz.xml").exists()


@pytest.mark.parametrize(
    ("later", "kept"),
    [
        ("print(1)", set()),
        ("f()", {0, 1}),
        ("def g(): return [n for _ in 'ab']", {0}),
        ("def g(n): return n", set()),
        ("for n in range(3): print(n)", set()),
        ("n += 1", {0}),
        ("n = n + 1", {0}),
        ("%matplotlib inline\nn", {0}),
    ],
)
def test_a_solutions_cell_runs_only_if_a_later_cell_needs_it(later, kept):
    assert cells_to_run({0: "n = 1", 1: "def f(): return n", 2: later}, optional={0, 1}) == kept | {2}


def test_a_slow_cell_states_its_wait(book):
    executed = nbformat.read(book / "_build/jupyter_execute/book/chapter.ipynb", as_version=4)
    imports = next(cell for cell in executed.cells if "import numpy, sympy" in cell.source)
    assert imports.metadata["seconds"] > 0
    imports.metadata["seconds"] = 0.5
    assert with_wait(imports) == imports.source
    imports.metadata["seconds"] = 21.4
    assert with_wait(imports).startswith("# Slow: 20 seconds")


def test_a_published_book_links_to_its_pdf_repository_and_colab(book, tmp_path):
    book = shutil.copytree(book, tmp_path / "moved")
    html = book / "_build/html"
    assert built(book, PUBLISHED).returncode == 0
    assert "../counting-tiles.pdf" in addresses(html / "book/run.html")[-5:]
    assert set(addresses(html / "book/labs/first.html")) > {
        "../../counting-tiles.pdf",
        "https://github.com/owner/tiles",
        "https://colab.research.google.com/github/owner/tiles/blob/colab-notebooks/labs/first.ipynb",
    }
    text = "\n".join(cell.source for cell in read_notebook(html, "labs/first").cells)
    assert 'site = "https://example.org/tiles/"' in text
    assert "[the quiz](https://example.org/tiles/files/quiz.xml)" in text

    # The page that links to the file has not changed, and still its dead link is found.
    (book / "book/labs/first.md").write_text("# No longer a notebook")
    result = built(book, PUBLISHED)
    assert result.returncode != 0
    assert "no page makes the file quiz.xml" in result.stdout
    assert "book/labs/first is not a notebook" in result.stdout


def test_the_pdf_is_the_same_whatever_fonts_are_installed(book, html, chromium_path, tmp_path, monkeypatch):
    def printed():
        with ThreadPoolExecutor() as pool:  # in this thread, the other tests' browser holds the event loop
            pool.submit(print_book, book, html, tmp_path / "book.pdf").result()
        return [page.extract_text() for page in PdfReader(tmp_path / "book.pdf").pages]

    pages = printed()
    assert re.search(r"2\.\d\. A page under a chapter\s*\d", pages[1])
    assert "website" in pages[0] and any(re.search(r"the quiz\W*↗", page) for page in pages)
    index = next(page for page in pages if "Éclair," in page)
    assert "Éclair" in pages[int(re.search(r"Éclair,\s*(\d+)", index)[1]) - 1]

    # On Linux, this leaves the system with one wide font.
    (tmp_path / "fonts").mkdir()
    shutil.copy(f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSans-Bold.ttf", tmp_path / "fonts")
    settings = f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings)
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert printed() == pages
