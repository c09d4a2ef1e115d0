"""Find the Chromium that prints the PDF and runs the browser tests."""

import os
import shutil

PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium(*preferred: str) -> str:
    """The browser that `$CHROMIUM` names, or else the first one installed of `preferred` and PROGRAMS."""
    named = os.environ.get("CHROMIUM")
    for program in [named] if named else [*preferred, *PROGRAMS]:
        if path := shutil.which(program):
            return path
    raise FileNotFoundError(
        f"Chromium was not found{f' at CHROMIUM={named}' if named else ''}. Install it with "
        "`sudo apt-get install chromium` (Debian) or `brew install --cask google-chrome` (macOS), "
        "or set CHROMIUM to the path of Chromium, Chrome or Edge."
    )


if __name__ == "__main__":
    try:
        print(find_chromium())
    except FileNotFoundError as error:
        raise SystemExit(error) from None
