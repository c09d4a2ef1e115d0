"""Ship the part of MathJax that the pages use, so that formulas need no network."""

from importlib.util import find_spec
from pathlib import Path

from sphinx.application import Sphinx

from .files import after_pages, write_if_changed

# The script, its fonts, and the TeX commands that it loads on first use. MathJax's menu is off, so no reader
# can ask for the rest. The license is in book/_static/mathjax.
USED = ("tex-chtml.js", "output/chtml/fonts/woff-v2/*", "input/tex/extensions/*.js")


def copy_mathjax(app: Sphinx) -> None:
    whole = Path(find_spec("sphinx-mathjax-offline").origin).parent / "static/mathjax"
    for pattern in USED:
        for path in whole.glob(pattern):
            if path.name != "all-packages.js":
                write_if_changed(
                    Path(app.outdir, "_static/mathjax", path.relative_to(whole)), path.read_bytes()
                )


def setup(app: Sphinx) -> None:
    app.set_html_assets_policy("always")  # even where a page's only math is in a cell's output
    after_pages(app, copy_mathjax)
