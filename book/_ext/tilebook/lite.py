"""Build JupyterLite into the site as lite/, with every notebook. It runs Python in the reader's browser."""

import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_MJS
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from .downloads import LAUNCHER, notebook_address, notebook_name, notebook_pages
from .files import after_pages, mirror
from .wheels import pack, wheel_name

# What Pyodide's distribution lacks. The kernel needs comm, and without it never finishes a cell.
WHEELS = ("comm", "chardet", "openpyxl", "et_xmlfile")
KERNEL = Path(sys.prefix, "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension")
SETTINGS = {
    "jupyter_lite_config.json": {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "ignore_sys_prefix": True,  # or it would take the authors' MyST and Jupytext extensions too
            "federated_extensions": [str(KERNEL)],
        }
    },
    "jupyter-lite.json": {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "Counting Tiles",
            "contentsAllJsonFile": "all.json",
            "contentsStorageName": "Counting Tiles notebooks 1",  # readers' edits are kept under this name
            "litePluginSettings": {
                PYODIDE_KERNEL_PLUGIN_ID: {"pyodideUrl": f"{PYODIDE_CDN_URL}/{PYODIDE_MJS}"}
            },
        },
    },
    "overrides.json": {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 10},
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    },
}


def build_application(folder: Path) -> None:
    """All but the notebooks. It takes some seconds, so it is built again only when its makings change."""
    versions = [version(name) for name in ("jupyterlite-core", "jupyterlite-pyodide-kernel", *WHEELS)]
    makings = json.dumps([versions, sha256(Path(__file__).read_bytes()).hexdigest()])
    stamp = folder / "built-from.json"
    if stamp.exists() and stamp.read_text() == makings:
        return
    shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory() as work:
        wheels = {f"pypi/{wheel_name(name)}": pack(name) for name in WHEELS}
        mirror(Path(work), wheels | {name: json.dumps(value).encode() for name, value in SETTINGS.items()})
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={folder}"]
        result = subprocess.run(command, cwd=work, capture_output=True, text=True)
    if result.returncode:
        raise ExtensionError(f"JupyterLite could not be built:\n{result.stdout}{result.stderr}")
    stamp.write_text(makings)


def listings(folder: Path) -> dict[str, bytes]:
    """What a Jupyter server would say of each folder of notebooks, as the files that JupyterLite reads."""

    def describe(path: Path) -> dict[str, Any]:
        place = path.relative_to(folder)
        time = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()
        return {
            "name": place.name,
            "path": "/".join(place.parts),
            "type": "directory" if path.is_dir() else "notebook",
            "size": None if path.is_dir() else path.stat().st_size,
            "created": time,
            "last_modified": time,
            "writable": True,
            **dict.fromkeys(["content", "format", "mimetype"]),
        }

    files = {}
    for parent in [folder, *(path for path in folder.rglob("*") if path.is_dir())]:
        listing = describe(parent) | {
            "format": "json",
            "content": list(map(describe, sorted(parent.iterdir()))),
        }
        files[(parent.relative_to(folder) / "all.json").as_posix()] = json.dumps(listing).encode()
    return files


def build(app: Sphinx) -> None:
    if LAUNCHER not in app.env.found_docs:
        return
    lite = Path(app.outdir, "lite")
    build_application(lite)
    notebooks = {
        notebook_name(docname): Path(app.outdir, notebook_address(docname)).read_bytes()
        for docname in notebook_pages(app.env)
    }
    (lite / "files").mkdir(exist_ok=True)
    mirror(lite / "files", notebooks)
    mirror(lite / "api/contents", listings(lite / "files"))


def add_launcher(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    if page == LAUNCHER:
        app.add_js_file("launch.js", loading_method="defer", **{"data-site": app.config.book_url})


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", add_launcher)
    after_pages(app, build)
