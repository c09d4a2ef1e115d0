"""What a build knows about its publication. Each setting comes from the environment, and may be absent.

BOOK_URL         the address of the published site
BOOK_REPOSITORY  its repository on GitHub, as owner/name
BOOK_PDF         set by `make site`, which goes on to print the PDF into the site
"""

import os
from pathlib import Path

from sphinx.application import Sphinx

PDF = "counting-tiles.pdf"
ARCHIVE = "counting-tiles-notebooks.zip"


def drop_old_pdf(app: Sphinx) -> None:
    """The PDF of an earlier build would no longer match the pages."""
    Path(app.outdir, PDF).unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    url = os.environ.get("BOOK_URL", "")
    # A change in one of these writes every page again, and runs none.
    app.add_config_value("book_url", url and url.rstrip("/") + "/", "html")
    app.add_config_value("book_repository", os.environ.get("BOOK_REPOSITORY", ""), "html")
    app.add_config_value("book_has_pdf", bool(os.environ.get("BOOK_PDF")), "html")
    app.connect("builder-inited", drop_old_pdf)
