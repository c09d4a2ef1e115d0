"""The book's own Sphinx extension. Each module named here does one job, which its `setup` registers."""

from importlib import import_module

from sphinx.application import Sphinx

# Where two modules answer the same event, they do so in this order.
# So `slides` finds MathJax's files in place, and `saving` finds everyone's.
BUILDING = ("execution", "speed", "gathering", "publication")
MARKUP = (
    "prose",
    "tables",
    "figures",
    "exercises",
    "labs",
    "skipping",
    "terms",
    "moved",
    "scorecard",
    "limits",
)
SITE = ("progress", "search", "theme", "mathjax", "downloads", "offers", "slides", "lite", "saving")


def setup(app: Sphinx) -> dict[str, bool]:
    for name in BUILDING + MARKUP + SITE:
        import_module(f".{name}", __name__).setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
