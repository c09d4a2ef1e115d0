"""The book's own Sphinx extension. Each module does one job and registers itself in `setup`."""

from sphinx.application import Sphinx

from . import (
    downloads,
    execution,
    exercises,
    figures,
    labs,
    limits,
    lite,
    mathjax,
    moved,
    offers,
    paths,
    progress,
    prose,
    publication,
    scorecard,
    search,
    slides,
    speed,
    tables,
    terms,
    theme,
)

MODULES = (
    execution,
    speed,
    prose,
    tables,
    figures,
    exercises,
    progress,
    labs,
    paths,
    terms,
    moved,
    scorecard,
    limits,
    search,
    theme,
    publication,
    mathjax,
    downloads,
    offers,
    slides,
    lite,
)


def setup(app: Sphinx) -> dict[str, bool]:
    for module in MODULES:
        module.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
