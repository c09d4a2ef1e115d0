"""From a file to text."""

import io
import zipfile
from difflib import get_close_matches
from pathlib import Path

from burnside._support import limits
from burnside._support.checks import check_limit

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_LISTING = "\ufeffnumber,edge 1,".encode()


def text_of(path: Path, encoding: str | None, sheet: str | None, doubts: list[str]) -> str:
    """The text of a plain file, or of a workbook's sheet."""
    if not path.exists():
        folder = path.parent.resolve()
        near = get_close_matches(path.name, [file.name for file in folder.glob("*")], n=1)
        hint = f"Did you mean {near[0]!r}?" if near else "Save it there, or give its whole path."
        raise FileNotFoundError(f"There is no file {path.name!r} in the folder {folder}. {hint}")
    with path.open("rb") as file:
        data = file.read(limits.TILE_FILE_BYTES + 1)
        if data.startswith(_LISTING):  # whatever `to_csv` has written can be read back
            data += file.read()
        else:
            check_limit(len(data), limits.TILE_FILE_BYTES, "there are at least {} bytes", "Split the file.")
    if data.startswith(b"PK\x03\x04"):  # a workbook is a zip file
        if encoding:
            doubts.append("encoding= has no effect on a workbook. Leave it out.")
        return _sheet_as_text(data, sheet, doubts)
    if sheet:
        doubts.append("sheet= has no effect on a text file. Leave it out.")
    return _decoded(data, encoding)


def _decoded(data: bytes, encoding: str | None) -> str:
    from chardet import detect

    advice = 'Save it as CSV in UTF-8, or name its encoding, as in encoding="cp1250".'
    if encoding is None:
        whole = data.removesuffix(b"\x1a")  # DOS's mark for the end of a file
        encoding = detect(whole, include_encodings=_ENCODINGS, max_bytes=len(whole) + 1)["encoding"]
    if encoding is None:
        raise ValueError(f"this is not plain text in a common encoding. {advice}")
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise ValueError(f"the text can't be read: {error}. {advice}") from None


def _sheet_as_text(data: bytes, sheet: str | None, doubts: list[str]) -> str:
    """One sheet of an .xlsx workbook as text, with a line for each row and tabs between the cells."""
    import pandas as pd

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked <= limits.TILE_FILE_BYTES:
            sheets = pd.read_excel(
                io.BytesIO(data), None, header=None, dtype=str, na_filter=False, engine="openpyxl"
            )
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
        raise ValueError("this is neither plain text nor an .xlsx workbook. Save it as CSV.") from None
    check_limit(unpacked, limits.TILE_FILE_BYTES, "the workbook unpacks to {} bytes", "Save it as CSV.")
    if sheet is None:
        sheet = max(sheets, key=lambda name: sheets[name].size)
        if others := [name for name in sheets if name != sheet and sheets[name].size]:
            doubts.append(f"the sheets {others} are left out. Give sheet={sheet!r}, or name another.")
    elif sheet not in sheets:
        raise ValueError(f"there is no sheet {sheet!r}. Give one of {list(sheets)}.")
    return str(sheets[sheet].replace(r"[\r\n]", " ", regex=True).to_csv(sep="\t", header=False, index=False))
