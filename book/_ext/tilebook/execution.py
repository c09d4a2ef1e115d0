"""Decide which pages run again, and give each its kernel."""

import logging
import os
import sys
import tempfile
import uuid
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil
from jupyter_client import KernelManager
from myst_nb.core.execute import inline
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import is_suppressed_warning
from traitlets import Bool

from .kernel_server import ForkingProvisioner, start_server
from .wheels import package_files


def note_dependencies(app: Sphinx, docname: str, source: list[str]) -> None:
    """Every page is out of date once the package or this extension changes."""
    for package in ("burnside", __package__):
        for path in package_files(package).values():
            app.env.note_dependency(str(path))


class Warnings(logging.Handler):
    """Makes the next build read again each page that warned. Sphinx would skip it, and pass."""

    def __init__(self, app: Sphinx) -> None:
        super().__init__(logging.WARNING)
        self.app = app
        self.seen: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        kind, subkind, location = (getattr(record, key, "") for key in ("type", "subtype", "location"))
        if not is_suppressed_warning(kind, subkind, self.app.config.suppress_warnings):
            self.seen.append(f"{location} {record.getMessage()}".replace(os.sep, "/"))

    def forget_pages(self, app: Sphinx, error: Exception | None) -> None:
        for docname in app.env.found_docs:
            if any(docname in warning for warning in self.seen):
                Path(app.doctreedir, f"{docname}.doctree").unlink(missing_ok=True)


class Client(inline.ModifiedNotebookClient):
    """Talks to its kernel through files, so that kernels that start together cannot pick the same port."""

    # A busy kernel can send one printed line in pieces, between which MyST-NB would put a line break.
    coalesce_streams = Bool(True)
    shutdown_kernel = "immediate"

    def create_kernel_manager(self) -> KernelManager:
        manager = super().create_kernel_manager()
        if os.name == "posix":
            manager.transport = "ipc"
            manager.ip = os.path.join(tempfile.gettempdir(), f"kernel-{uuid.uuid4().hex[:12]}")
        if sys.platform == "linux":
            manager.provisioner = ForkingProvisioner(parent=manager, kernel_spec=manager.kernel_spec)
        return manager

    def execute_cell(self, cell: NotebookNode, *arguments: Any, **options: Any) -> NotebookNode:
        """Note the processor time that the cell takes, so that its notebook can warn of a wait."""
        kernel = psutil.Process(self.km.provisioner.pid)
        before = kernel.cpu_times()
        super().execute_cell(cell, *arguments, **options)
        after = kernel.cpu_times()
        if cell.cell_type == "code":
            cell.metadata["seconds"] = after.user + after.system - before.user - before.system
        return cell


class CellFailed(inline.ExecutionError):
    """Carries the cell and its traceback in the message, which is all that a parallel build shows."""

    def __str__(self) -> str:
        return f"{super().__str__()}\n{self.__cause__}"


def prepare(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    # On a new machine this builds the font cache, and says so on stderr. In a cell, that is a warning.
    import_module("matplotlib.font_manager")
    os.environ["TQDM_DISABLE"] = "1"  # the kernels inherit this: a page has no use for a progress bar
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads would take a core from the other kernels
    if sys.platform == "linux" and docnames:
        ForkingProvisioner.server = start_server()


def setup(app: Sphinx) -> None:
    inline.ModifiedNotebookClient = Client
    inline.ExecutionError = CellFailed
    warnings = Warnings(app)
    logging.getLogger("sphinx").addHandler(warnings)
    app.connect("env-before-read-docs", prepare)
    app.connect("source-read", note_dependencies)
    app.connect("build-finished", warnings.forget_pages)
