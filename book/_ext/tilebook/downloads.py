"""Offer each executed page as a plain notebook, all of them as one zip file, and the package as a wheel."""

from collections import Counter
from pathlib import Path
from string import ascii_lowercase
from typing import Any
from urllib.parse import quote

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .files import after_pages, write_if_changed, zipped
from .labs import is_lab, students_copy
from .notebook import plain_notebook
from .publication import ARCHIVE, PDF
from .wheels import pack, wheel_name

LAUNCHER = "book/run"  # the page that starts JupyterLite, or says why it can't
COLAB_BRANCH = "colab-notebooks"  # Colab opens only what is on GitHub, so the workflow pushes them there
TEMPLATES = Path(__file__).parent / "templates"


def is_notebook(env: BuildEnvironment, docname: str) -> bool:
    return "kernelspec" in env.metadata.get(docname, {})


def notebook_pages(env: BuildEnvironment) -> list[str]:
    """In the book's order."""
    return [docname for docname in env.collect_relations() if is_notebook(env, docname)]


def notebook_name(docname: str) -> str:
    """Such as lemma.ipynb or labs/first.ipynb. It has no number, so it lasts when the chapters move."""
    return f"{docname.removeprefix('book/')}.ipynb"


def notebook_address(docname: str) -> str:
    return f"_sources/{docname}.ipynb"


def teachers_address(docname: str) -> str:
    """A lab with its gaps filled. It is kept out of the zip and out of JupyterLite."""
    return notebook_address(f"{docname}-teacher")


def run_address(docname: str) -> str:
    return f"{LAUNCHER}.html?notebook={quote(notebook_name(docname), safe='')}"


def template(name: str, url: str) -> str:
    text = (TEMPLATES / name).read_text("utf-8")
    return text.replace("@WHEEL@", wheel_name("burnside")).replace("@URL@", url)


def install_cell(executed: nbformat.NotebookNode, url: str) -> str:
    """In a browser the package comes without scipy, so the few notebooks that need it fetch it."""
    needs_scipy = any("polyhedron(" in cell.source for cell in executed.cells)
    line = '        await piplite.install("scipy")  # for boards.polyhedron\n' if needs_scipy else ""
    return template("install.ipy", url).replace("@SCIPY@", line).strip()


def number_cells(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Mark each cell on the page with its place in the executed notebook."""
    for node in doctree.findall(nodes.container):
        if node.get("nb_element") == "cell_code":
            node["classes"].append(f"cell-{node['cell_index']}")


def write_notebook(app: Sphinx, page: str, _: str, context: dict[str, Any], doctree: Any) -> None:
    if not is_notebook(app.env, page):
        return
    executed = nbformat.read(Path(app.env.mystnb_config.output_folder, f"{page}.ipynb"), as_version=4)
    copies = {notebook_address(page): executed}
    if is_lab(page):
        copies = {notebook_address(page): students_copy(executed), teachers_address(page): executed}
    url = app.config.book_url
    for address, cells in copies.items():
        notebook = plain_notebook(
            context["body"], cells, install_cell(cells, url), url and f"{url}{page}.html"
        )
        write_if_changed(Path(app.outdir, address), nbformat.writes(notebook).encode())


def add_buttons(app: Sphinx, page: str, _: str, context: dict[str, Any], doctree: Any) -> None:
    def button(text: str, address: str, icon: str, label: str) -> dict[str, str]:
        url = address if "://" in address else context["pathto"](address, 1)
        return {"type": "link", "url": url, "text": text, "icon": icon, "label": f"{label}-button"}

    repository = app.config.book_repository
    header, menu = [], []
    if is_notebook(app.env, page):
        header.append(button("Run in your browser", run_address(page), "fas fa-play", "run"))
        menu.append(
            button("This notebook (.ipynb)", notebook_address(page), "fas fa-code", "download-notebook")
        )
        if repository and app.config.book_url:  # in Colab, the first cell fetches the wheel from the site
            path = f"{repository}/blob/{COLAB_BRANCH}/{notebook_name(page)}"
            colab = f"https://colab.research.google.com/github/{path}"
            menu.append(button("Open in Colab", colab, "fas fa-rocket", "colab"))
    menu.append(button("All notebooks (.zip)", ARCHIVE, "fas fa-file-zipper", "download-zip"))
    menu.append(button("The package (.whl)", wheel_name("burnside"), "fas fa-cube", "download-wheel"))
    if app.config.book_has_pdf:
        menu.append(button("The whole book (.pdf)", PDF, "fas fa-book", "download-book"))
    made = {name for metadata in app.env.metadata.values() for name in metadata.get("makes_files", ())}
    for name, text in (("worksheets.pdf", "Worksheets (.pdf)"), ("worksheets-key.pdf", "Their key (.pdf)")):
        if name in made:
            menu.append(button(text, f"files/{name}", "fas fa-file-pen", "download-worksheets"))
    if repository:
        menu.append(
            button("The repository", f"https://github.com/{repository}", "fas fa-code-branch", "repository")
        )

    for group in context.get("header_buttons", []):
        if group["label"] == "download-buttons":
            source, paper = group["buttons"]
            group["buttons"] = [*menu, source | {"text": "Source (.md)"}, paper | {"text": "Print this page"}]
    context.get("header_buttons", [])[:0] = header


def names_in_order(env: BuildEnvironment) -> dict[str, str]:
    """File names that sort as the book does: 06-minimatch, and then 06b-… for the next page of chapter 6."""
    names, pages_so_far = {}, Counter[int]()
    for docname in notebook_pages(env):
        name = notebook_name(docname)
        number = env.toc_secnumbers.get(docname, {}).get("")
        if number and "/" not in name:
            chapter = number[0]
            letter = ascii_lowercase[pages_so_far[chapter]] if pages_so_far[chapter] else ""
            pages_so_far[chapter] += 1
            name = f"{chapter:02}{letter}-{name}"
        names[docname] = name
    return names


def write_archive(app: Sphinx) -> None:
    wheel, content = wheel_name("burnside"), pack("burnside")
    write_if_changed(Path(app.outdir, wheel), content)
    files = {
        "README.md": template("README.txt", app.config.book_url).encode(),
        wheel: content,
    }
    if (license_file := Path(app.srcdir, "LICENSE")).exists():
        files["LICENSE"] = license_file.read_bytes()
    for docname, name in names_in_order(app.env).items():
        files[name] = Path(app.outdir, notebook_address(docname)).read_bytes()
    archive = zipped({f"counting-tiles/{name}": content for name, content in files.items()})
    write_if_changed(Path(app.outdir, ARCHIVE), archive)


def setup(app: Sphinx) -> None:
    app.add_css_file("rerun.css")
    app.connect("doctree-resolved", number_cells)
    app.connect("html-page-context", write_notebook)
    app.connect("html-page-context", add_buttons, priority=600)  # after the theme makes its buttons
    after_pages(app, write_archive)
