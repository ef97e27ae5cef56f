from pathlib import Path

import pytest

from harness.tools import DXC_BIN, Program, has_dxc


@pytest.fixture
def ours(build: Path, on_windows: bool) -> Path:
    return build / "dxcompiler" / ("dxcompiler.dll" if on_windows else "libdxcompiler.so")


@pytest.fixture
def theirs(on_windows: bool) -> Path:
    if not has_dxc() or on_windows:
        pytest.skip("DXC_BIN holds no DXC for this system")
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
