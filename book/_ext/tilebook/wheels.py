"""Pack an installed package of pure Python as a wheel. This takes a moment, and needs no network."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from .files import zipped

WHEEL_FORMAT = b"Wheel-Version: 1.0\nGenerator: tilebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def package_files(name: str) -> dict[str, Path]:
    """Every file of a package, by its place in a wheel."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The book needs {name}: run `pip install -r requirements.txt`.")
    folder = Path(spec.origin).parent
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    paths = [path for path in paths if path.suffix not in (".so", ".pyd")]  # compiled copies of its modules
    return {path.relative_to(folder.parent).as_posix(): path for path in sorted(paths)}


def wheel_name(name: str) -> str:
    return f"{name}-{distribution(name).version}-py3-none-any.whl"


def pack(name: str) -> bytes:
    """The wheel, as https://packaging.python.org/specifications/binary-distribution-format/ lays it out."""
    installed = distribution(name)
    info = f"{name}-{installed.version}.dist-info"
    files = {place: path.read_bytes() for place, path in package_files(name).items()}
    for file in installed.files or []:
        if file.parts[0] == info and file.name.startswith(("METADATA", "LICEN", "AUTHORS")):
            files[file.as_posix()] = file.read_binary()
    files[f"{info}/WHEEL"] = WHEEL_FORMAT

    record = []
    for place, content in files.items():
        checksum = urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
        record.append(f"{place},sha256={checksum},{len(content)}\n")
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return zipped(files)
