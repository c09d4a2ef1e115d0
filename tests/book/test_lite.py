"""The buttons that run a page in the browser, and that save its notebook."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
import pytest
from playwright.sync_api import expect

import runtime
from built import unavailable
from tilebook.files import zipped

MINUTES = 60_000
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
CELLS = {
    "import numpy; print('bits', numpy.iinfo(int).bits)": "bits 32",
    """from burnside import Colorings, Matchings, Puzzle, boards, tiles
print("tiles", Matchings(boards.polygon(4), ports=2).count())""": "tiles 35",
    "print('cubes', len(Colorings(boards.cube(), 3).representatives()))": "cubes 57",
    """squares = Colorings(boards.polygon(4), 3, on="edges").representatives()
print("laid", len(Puzzle(boards.grid(4, 6), squares).solve(seed=0)))""": "laid 24",
    """open("tiles.csv", "w", encoding="cp1252").write("forêt,mer,mer")
print("read", tiles.read("tiles.csv")[0])""": "read forêt, mer, mer",
    """import openpyxl
workbook = openpyxl.Workbook()
for row in ("RGBW", "RRGG", "WWWB"):
    workbook.active.append(list(row))
workbook.save("tiles.xlsx")
print("rows", openpyxl.load_workbook("tiles.xlsx").active.max_row)""": "rows 3",
    """from burnside.explorers import answer_box
answer_box(35)""": "Check",
}


class Handler(SimpleHTTPRequestHandler):
    """Serves a file from the first of some folders that has it, under /tiles/ as a project's site is."""

    def __init__(self, folders, *arguments):
        self.folders = folders
        super().__init__(*arguments, directory="/")

    def translate_path(self, path):
        place = super().translate_path(path).removeprefix("/tiles/").lstrip("/")
        found = [folder / place for folder in self.folders if (folder / place).exists()]
        return str(found[0] if found else self.folders[0] / place)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(*folders):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, folders)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/tiles/"
        server.shutdown()


def add_pyodide(folder):
    """Pyodide, with empty packages in place of those that only the internet has, so that installing works."""
    if not runtime.is_fetched():
        unavailable("Pyodide is not fetched: run `make pyodide`, which needs Node.js")
    shutil.copytree(runtime.DISTRIBUTION, folder)
    lock = json.loads((folder / "pyodide-lock.json").read_text("utf-8"))
    for name in ("pandas", "matplotlib"):
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 99\n"
        wheel, file = (
            zipped({f"{name}-99.dist-info/METADATA": metadata.encode()}),
            f"{name}-99-py3-none-any.whl",
        )
        (folder / file).write_bytes(wheel)
        empty = {"name": name, "version": "99", "file_name": file, "sha256": sha256(wheel).hexdigest()}
        lock["packages"][name] = lock["packages"]["six"] | empty | {"imports": []}
    lock["packages"]["numpy"]["version"] = lock["packages"]["numpy"]["version"].partition("rc")[0]
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")


@pytest.fixture
def changes(site, tmp_path):
    """A folder to serve over the site, by which JupyterLite asks no other host for anything."""
    settings = json.loads((site / "lite/jupyter-lite.json").read_text("utf-8"))
    kernel = settings["jupyter-config-data"]["litePluginSettings"][KERNEL]
    kernel |= {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}
    (tmp_path / "lite/files").mkdir(parents=True)
    (tmp_path / "lite/jupyter-lite.json").write_text(json.dumps(settings), "utf-8")
    return tmp_path


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(2 * MINUTES)
        yield context.new_page()


def press_run(page):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Run in your browser").first.click()
    return opened.value


def run_all(lite):
    lite.locator(".jp-Notebook .jp-CodeCell").first.wait_for(timeout=2 * MINUTES)
    lite.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(timeout=3 * MINUTES)
    lite.get_by_role("menuitem", name="Run", exact=True).click()
    lite.get_by_role("menuitem", name="Run All Cells", exact=True).click()


def test_the_button_starts_a_kernel_that_installs_the_package_and_counts(site, changes, page):
    add_pyodide(changes / "lite/pyodide")
    notebook = nbformat.read(site / "lite/files/tsuro.ipynb", as_version=4)
    notebook.cells[2:] = map(nbformat.v4.new_code_cell, CELLS)  # after the title and the cell that installs
    nbformat.write(notebook, changes / "lite/files/tsuro.ipynb")

    with serving(changes, site) as url:
        page.goto(f"{url}book/tsuro.html")
        lite = press_run(page)
        run_all(lite)
        outputs = lite.locator(".jp-CodeCell .jp-OutputArea")
        for number, expected in enumerate(["Ready.", *CELLS.values()]):
            expect(outputs.nth(number).locator(".jp-OutputArea-child").first).to_be_attached(
                timeout=3 * MINUTES
            )
            expect(outputs.nth(number)).to_contain_text(expected, timeout=MINUTES)
            expect(outputs.nth(number)).not_to_contain_text("Traceback")  # which would quote the code
        assert lite.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []


@pytest.mark.publishing
def test_a_whole_chapter_runs_on_pyodides_own_distribution(site, page, tmp_path):
    notebook = nbformat.read(site / "lite/files/tsuro.ipynb", as_version=4)
    # Run All stops at an error. JupyterLab draws only the cells in view, so the last one reports by a file.
    notebook.cells.append(nbformat.v4.new_code_cell("open('finished.txt', 'w').close()"))
    (tmp_path / "lite/files").mkdir(parents=True)
    nbformat.write(notebook, tmp_path / "lite/files/tsuro.ipynb")

    with serving(tmp_path, site) as url:
        page.goto(f"{url}book/tsuro.html")
        lite = press_run(page)
        run_all(lite)
        finished = lite.locator(".jp-DirListing-item", has_text="finished.txt")
        error = lite.locator(".jp-OutputArea-output", has_text="Traceback")
        finished.or_(error).first.wait_for(timeout=15 * MINUTES)
        assert error.all_inner_texts() == []


def test_with_no_network_the_reader_is_told_what_to_do(site, changes, page):
    with serving(changes, site) as url:  # where Python should be, there is nothing
        page.goto(f"{url}book/intro.html")
        message = press_run(page).get_by_role("alert").filter(has_text="Python could not be fetched")
        expect(message).to_be_visible(timeout=MINUTES)
        with message.page.expect_download() as saved:
            message.get_by_role("link", name="Save intro.ipynb").click()
        assert saved.value.path().read_bytes() == (site / "lite/files/intro.ipynb").read_bytes()


@pytest.mark.parametrize("phone", [False, True])
def test_from_a_folder_the_reader_is_told_what_to_do(visit, phone):
    launcher = press_run(visit("intro", phone=phone))
    expect(launcher.locator(".launch:visible")).to_contain_text("make serve", timeout=MINUTES)


def test_the_page_about_running_shows_no_message_by_itself(visit):
    assert visit("run").locator(".launch:visible").count() == 0


@pytest.mark.parametrize("served", [False, True])
def test_the_notebook_button_saves_the_file(site, visit, served):
    with serving(site) as url:
        page = visit(f"{url}book/intro.html" if served else "intro")
        page.locator(".dropdown-download-buttons > button").click()
        with page.expect_download() as saved:
            page.get_by_role("link", name="This notebook").click()
        assert saved.value.suggested_filename == "intro.ipynb"
        assert saved.value.path().read_bytes() == (site / "_sources/book/intro.ipynb").read_bytes()
        assert len(page.context.pages) == 1
