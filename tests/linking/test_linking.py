"""DXC's linker joins our libraries with each other and with DXC's, and the values cross intact."""

from pathlib import Path

import pytest

from harness.tools import Program, validate
from harness.words import run_on_words

DATA = Path(__file__).parent / "data"
EXPECTED = [1, 523, 1, 340, 23, 404, 268, 5, 9, 9, 7, 10, 15, 278, 22, 10, 11, 3310, 10, 0, 1]


@pytest.mark.parametrize("model", ["6_3", "6_6"])
@pytest.mark.parametrize(
    ("caller", "callee"), [("hlslc", "hlslc"), ("hlslc", "dxc"), ("dxc", "hlslc")]
)
def test_linked_shader_computes_the_right_values(
    hlslc: Program,
    dxc: Program,
    hlslc_run: Program,
    tmp_path: Path,
    model: str,
    caller: str,
    callee: str,
) -> None:
    compilers = {"hlslc": hlslc, "dxc": dxc}
    # From validator 1.8 on, DXC marks a library with its own version and links it with no other.
    options = ["-T", f"lib_{model}", "-default-linkage", "external", "-validator-version", "1.7"]
    for name, compiler in ("caller", caller), ("callee", callee):
        compilers[compiler](*options, DATA / f"{name}.hlsl", "-Fo", f"{name}.dxil")
        validate(tmp_path / f"{name}.dxil")
    dxc("-link", "caller.dxil;callee.dxil", "-T", f"cs_{model}", "-E", "main", "-Fo", "linked.dxil")

    interface = (DATA / "interface.hlsli").read_text()
    assert run_on_words(hlslc_run, tmp_path / "linked.dxil", interface)[: len(EXPECTED)] == EXPECTED


@pytest.mark.parametrize(
    ("exports", "message"),
    [("missing", "-exports names 'missing'"), ("other=missing", "-exports names 'missing'")],
)
def test_exports_must_name_functions(hlslc: Program, exports: str, message: str) -> None:
    assert message in hlslc.refuses("-T", "lib_6_3", "-exports", exports, DATA / "callee.hlsl")
