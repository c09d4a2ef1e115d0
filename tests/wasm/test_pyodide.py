"""The package's own tests again, under Pyodide, where numpy's default integer has 32 bits."""

import shutil
import subprocess

import runtime
from built import unavailable

SUITES = ["problems", "test_polya.py", "test_published.py", "puzzle", "boards", "tiles"]
# These would take nearly half of the time, and try nothing about 32 bits that the others don't.
TOO_LONG = ["macmahons_triangles", "sieving_every_ball", "the_seventy_fill", "hopeless_count"]


def test_passes_under_pyodide():
    """In one run, since Pyodide is slow to start and to import sympy."""
    if not (shutil.which("node") and runtime.is_fetched()):
        unavailable("Pyodide is not fetched: run `make pyodide`, which needs Node.js")
    chosen = f"not ({' or '.join(TOO_LONG)})"
    command = runtime.pytest_command(
        *(f"tests/{suite}" for suite in SUITES), "-q", "--tb=short", "-k", chosen
    )
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]
