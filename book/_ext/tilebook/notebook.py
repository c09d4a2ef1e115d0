"""Turn a built page back into a notebook that needs no MyST.

The prose comes from the page's HTML, where every value, number and citation is already filled in.
The code cells and their outputs come from the executed notebook.

A solution becomes one Markdown cell, code and all, folded in a <details>: VS Code ignores the metadata by
which Jupyter folds a cell, and Run All would show the answers.
"""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode, v4

from .cell_names import cells_to_run
from .markdown import PlainMarkdown, markdown, output_markdown, svg_picture

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
PREFACE = (
    "*From the book* Counting Tiles. *Choose Run All Cells from the Run menu, or press Shift+Enter on one "
    "cell after another. The first cell installs the book's package if it is missing.*"
)
ANSWER_BOX = "# Run this cell for an answer box. Its code holds the answer, so leave it folded.\n"
STILL_NEEDED = (
    "%%capture\n# Later cells need this part of the solution, so it runs unseen. Leave it folded.\n"
)
YOUR_TURN = "# Your solution"
SLOW = "# Slow: {seconds} seconds when the book was built, and several times that in a browser.\n"
SLOW_SECONDS = 5
FOLDED = {"jupyter": {"source_hidden": True}}


def blocks(parent: Tag) -> Iterator[Tag]:
    """The page as a flat run of headings, cells, prose and solutions. An exercise gets a heading."""
    for child in parent.find_all(recursive=False):
        classes = child.get("class", [])
        if "exercise" in classes:
            title = child.find(class_="admonition-title")
            title.name = "h3"
            title.find(class_="caption-number").string = f"{title.find('span').get_text().strip()}: "
            title.find(class_="grade").string = f"({title.find(class_='grade').get_text()})"
        holds_cells = child.select_one(".cell") and not {"cell", "solution"} & set(classes)
        if child.name == "section" or "exercise" in classes or holds_cells:
            yield from blocks(child)
        else:
            yield child


def cell_index(shown: Tag) -> int:
    return int(re.findall(r"\bcell-(\d+)", " ".join(shown["class"]))[0])


def alt_text(shown: Tag | None) -> str:
    image = shown and shown.select_one("img[alt]")
    return image["alt"] if image else ""


def untrusted_outputs(outputs: list[NotebookNode], alt: str) -> Iterator[NotebookNode]:
    """Outputs that show before the notebook has run, when Jupyter allows neither scripts nor bare SVG."""
    for output in outputs:
        data = output.get("data", {})
        if "image/svg+xml" in data:
            data.setdefault("text/html", svg_picture(data.pop("image/svg+xml"), alt))
        if "<script" not in data.get("text/html", ""):
            yield output


def with_wait(executed: NotebookNode) -> str:
    """A cell's code, under a warning if it is slow."""
    seconds = executed.metadata.get("seconds", 0)
    if seconds < SLOW_SECONDS or executed.source.startswith("%%"):
        return executed.source
    return SLOW.format(seconds=round(seconds / SLOW_SECONDS) * SLOW_SECONDS) + executed.source


def code_cell(executed: NotebookNode, shown: Tag | None) -> NotebookNode:
    tags = executed.metadata.get("tags", [])
    metadata: dict[str, Any] = {"tags": ["raises-exception"]} if "raises-exception" in tags else {}
    if {"hide-input", "remove-input", "hide-cell"} & set(tags):
        metadata |= FOLDED
    source = with_wait(executed)
    if shown and shown.select(".burnside-answer"):
        source = ANSWER_BOX + source
    outputs = list(untrusted_outputs(executed.outputs, alt_text(shown)))
    return v4.new_code_cell(source, metadata=metadata, outputs=outputs)


def caption(shown: Tag) -> list[str]:
    return [markdown(each) for each in shown.select(".cell_output > figure > figcaption")]


def solution_text(solution: Tag, code: dict[int, NotebookNode]) -> str:
    parts = []
    for block in blocks(solution):
        if "cell" in block.get("class", []):
            executed = code[cell_index(block)]
            parts.append(f"```python\n{with_wait(executed)}\n```")
            if executed.outputs:
                parts.append("*Output:*")
            parts += [output_markdown(output, alt_text(block)) for output in executed.outputs]
            parts += caption(block)
        else:
            parts.append(markdown(block))
    return "<details>\n" + "\n\n".join(filter(None, parts)) + "\n\n</details>"


class Cells:
    """A notebook's cells as they are written. Prose joins the prose before it."""

    def __init__(self, executed: NotebookNode, page: Tag) -> None:
        self.code = {index: cell for index, cell in enumerate(executed.cells) if cell.cell_type == "code"}
        self.shown = {cell_index(shown): shown for shown in page.select(".cell")}
        self.in_solutions = set(map(cell_index, page.select("details.solution .cell")))
        sources = {index: cell.source for index, cell in self.code.items()}
        self.waiting = sorted(cells_to_run(sources, optional=self.in_solutions))
        self.cells: list[NotebookNode] = []
        self.in_prose = False

    def add(self, cell: NotebookNode) -> None:
        cell.id = f"cell-{len(self.cells)}"  # not random, so that an unchanged page gives an unchanged file
        self.cells.append(cell)
        self.in_prose = False

    def add_prose(self, text: str, *, new_cell: bool = False) -> None:
        if self.in_prose and not new_cell:
            self.cells[-1].source += f"\n\n{text}"
        else:
            self.add(v4.new_markdown_cell(text))
            self.in_prose = True

    def add_code(self, last: int) -> None:
        """Every cell up to this one, so also those that the page doesn't show."""
        while self.waiting and self.waiting[0] <= last:
            index = self.waiting.pop(0)
            if index in self.in_solutions:
                self.add(v4.new_code_cell(STILL_NEEDED + with_wait(self.code[index]), metadata=FOLDED))
            else:
                self.add(code_cell(self.code[index], self.shown.get(index)))

    def add_solution(self, solution: Tag) -> None:
        indexes = list(map(cell_index, solution.select(".cell")))
        if indexes:
            self.add(v4.new_code_cell(YOUR_TURN))
        self.add(v4.new_markdown_cell(solution_text(solution, self.code)))
        self.add_code(max(indexes, default=-1))


def plain_notebook(body: str, executed: NotebookNode, install: str, url: str) -> NotebookNode:
    """The notebook for the page whose HTML is `body`. If the page's `url` is known, its links are kept."""
    page = BeautifulSoup(body, "html.parser")
    for part in page.select(".headerlink, .toctree-wrapper"):
        part.decompose()
    for link in page.select("a[href]"):
        link["href"] = urljoin(url, link["href"])
    cited = {link["title"] for link in page.select(".bibtex-citation a[title]")}

    notebook = Cells(executed, page)
    for block in blocks(page):
        classes = block.get("class", [])
        if "cell" in classes:
            notebook.add_code(cell_index(block))
            for text in caption(block):
                notebook.add_prose(text)
        elif "solution" in classes:
            notebook.add_solution(block)
        elif block.name == "h1":
            notebook.add_prose(f"{markdown(block)}\n\n{PREFACE}")
            notebook.add(v4.new_code_cell(install, metadata=FOLDED))
        elif text := markdown(block):
            notebook.add_prose(text, new_cell=block.name in HEADINGS)

    if cited:
        items = "\n".join(f"- {PlainMarkdown().escape(entry, set())}" for entry in sorted(cited))
        notebook.add_prose(f"## References\n\n{items}", new_cell=True)
    kept = {key: executed.metadata[key] for key in ("kernelspec", "language_info")}
    return v4.new_notebook(cells=notebook.cells, metadata=kept)
