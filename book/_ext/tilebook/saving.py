"""Let a reader save a file from a page that was opened from a folder.

Such a page may neither download nor fetch a file beside it, but it may load a script. So each file gets a
script that holds it, which `save.js` loads.
"""

import gzip
from base64 import b64encode
from pathlib import Path

from sphinx.application import Sphinx

from .files import after_pages

SAVED = ("_images/*", "_sources/**/*.ipynb", "files/*", "book/slides/*.md")
NEED_NO_SCRIPT = (".js", ".pdf", ".zip")  # a browser opens a PDF and saves a zip file, even from a folder


def write_scripts(app: Sphinx) -> None:
    for path in [path for pattern in SAVED for path in Path(app.outdir).glob(pattern)]:
        script = Path(f"{path}.js")
        is_current = script.exists() and script.stat().st_mtime > path.stat().st_mtime
        if path.suffix not in NEED_NO_SCRIPT and not is_current:
            packed = b64encode(gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)).decode()
            script.write_text(f'document.currentScript.dataset.gzipped = "{packed}";\n')


def setup(app: Sphinx) -> None:
    app.add_js_file("save.js", loading_method="defer")
    after_pages(app, write_scripts)
