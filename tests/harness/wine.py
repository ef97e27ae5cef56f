"""Runs a build for Windows under Wine."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Debian's `wine` is a script around this, which takes longer than a compile.
WINE = Path("/usr/lib/wine/wine64")
SERVER = WINE.with_name("wineserver64")
# Wine prints this in place of starting a debugger.
CRASH_REPORT = "wine: Unhandled "


def is_for_windows(build: Path) -> bool:
    return (build / "hlslc.exe").exists()


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def wine_session(build: Path) -> Iterator[None]:
    """Gives all later processes a new Windows, whose services start only once."""
    with tempfile.TemporaryDirectory(prefix="hlslc-wine-") as prefix:
        os.environ.update(
            WINEPREFIX=prefix,
            WINEPATH=windows_path(build / "packaging"),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d",
            # It decides how Wine reads the names of files.
            LC_ALL="C.UTF-8",
        )
        # The services keep the streams that they start with.
        quiet = subprocess.DEVNULL
        try:
            for command in ([str(SERVER), "--persistent"], [str(WINE), "wineboot", "--init"]):
                subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
            yield
        finally:
            subprocess.run([SERVER, "--kill"], check=False)
            subprocess.run([SERVER, "--wait"], check=False)
