"""An installed copy, outside the checkout."""

import shutil
from pathlib import Path

import pytest

from harness.tools import ROOT, Program
from harness.wine import WINE


@pytest.fixture(scope="session")
def prefix(
    build: Path, tmp_path_factory: pytest.TempPathFactory, unsanitized: None, on_windows: bool
) -> Path:
    folder = tmp_path_factory.mktemp("installed")
    if on_windows:
        archive = Program(ROOT / "packaging/windows/make-zip", folder)(build, folder).stdout.strip()
        shutil.unpack_archive(archive, folder)
        return Path(archive).with_suffix("")
    Program(ROOT / "packaging/make-deb", folder)(build, folder)
    Program(Path("dpkg-deb"), folder)("--extract", *folder.glob("hlslc_*.deb"), ".")
    return folder / "usr"


@pytest.fixture(scope="session")
def toolchain(on_windows: bool) -> list[str]:
    """The options that make CMake build for the system of the installed copy."""
    file = ROOT / "packaging/windows/toolchain.cmake"
    return [f"--toolchain={file}", f"-DCMAKE_CROSSCOMPILING_EMULATOR={WINE}"] if on_windows else []
