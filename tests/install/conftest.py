"""An installed copy, outside the checkout."""

from pathlib import Path

import pytest

from harness.tools import ROOT, Program


@pytest.fixture(scope="session")
def prefix(build: Path, tmp_path_factory: pytest.TempPathFactory, unsanitized: None) -> Path:
    folder = tmp_path_factory.mktemp("installed")
    Program(ROOT / "packaging/make-deb", folder)(build, folder)
    Program(Path("dpkg-deb"), folder)("--extract", *folder.glob("hlslc_*.deb"), ".")
    return folder / "usr"
