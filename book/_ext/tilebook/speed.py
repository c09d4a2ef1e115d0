"""Keep every core busy, and spare Sphinx some needless work. Nothing here changes what is built."""

import gc
import os
import sys
from functools import cache

import nbformat
import sphinx.builders
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment
from sphinx_proof.domain import ProofDomain

MOST_CORES = 4
OBJECTS_BETWEEN_COLLECTIONS = 200_000  # at Python's 700, loading a page's tree takes ten times as long


def read_side_by_side(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Sphinx forks a process for each batch of pages, and takes the batches from the end of the list.

    Pages differ so much that each is a batch, and the short ones are left till last.
    """
    # One more than the cores, since a process that reads often waits, and Sphinx writes with one fewer.
    app.parallel = min(len(os.sched_getaffinity(0)), MOST_CORES) + 1
    app.extensions["sphinx_multitoc_numbering"].parallel_read_safe = True  # it reads nothing
    ProofDomain.merge_domaindata = lambda *_: None  # it has no data of its own
    nbformat.v4.new_notebook()  # this compiles the format's schema, once for all the processes
    docnames.sort(key=lambda docname: os.path.getsize(env.doc2path(docname)))
    sphinx.builders.make_chunks = lambda pages, processes: [[page] for page in pages]


def write_side_by_side(app: Sphinx, env: BuildEnvironment) -> None:
    """Here a new process is slow to warm up, so each gets an even share of the pages."""
    sphinx.builders.make_chunks = lambda pages, processes: [pages[i::processes] for i in range(processes)]


def lighten_exercises(app: Sphinx, doctree: nodes.document) -> None:
    """sphinx-exercise keeps each exercise, and with it the whole page, in what the processes pass round."""
    for entry in getattr(app.env, "sphinx_exercise_registry", {}).values():
        entry["node"] = type(entry["node"])("", nodes.title(), **entry["node"].attributes)


def load_trees_once(app: Sphinx, builder: Builder) -> None:
    """Sphinx would load a page's tree again for each {numref} to it. Only writing a page changes its tree."""
    load, resolve = app.env.get_doctree, app.env.get_and_resolve_doctree
    app.env.get_doctree = cache(load)
    app.env.get_and_resolve_doctree = lambda docname, builder: resolve(docname, builder, load(docname))


def setup(app: Sphinx) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    app.connect("doctree-read", lighten_exercises)
    app.connect("write-started", load_trees_once)
    if sys.platform == "linux":  # elsewhere Sphinx can't fork, or not safely
        app.connect("env-before-read-docs", read_side_by_side)
        app.connect("env-updated", write_side_by_side)
