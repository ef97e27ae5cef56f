from pathlib import Path

import pytest

from harness.tools import DXC_BIN, Program, has_dxc


@pytest.fixture
def ours(build: Path) -> Path:
    return build / "dxcompiler/libdxcompiler.so"


@pytest.fixture
def theirs() -> Path:
    if not has_dxc():
        pytest.skip("DXC is not in DXC_BIN")
    return DXC_BIN.resolve().parent / "lib/libdxcompiler.so"


@pytest.fixture
def scenarios(build: Path, tmp_path: Path) -> Program:
    return Program(build / "tests/dxcompiler/scenarios", tmp_path)


@pytest.fixture
def describe(build: Path, tmp_path: Path) -> Program:
    return Program(build / "tests/dxcompiler/describe", tmp_path)


@pytest.fixture(autouse=True)
def no_fallback(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("HLSLC_FALLBACK_LIBRARY", raising=False)
