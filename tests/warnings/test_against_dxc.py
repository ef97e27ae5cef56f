"""The shaders of this folder get their warnings only when they ask, and on DXC's lines."""

import re
from pathlib import Path

import pytest

from harness.shader_test import Shader
from harness.tools import Program

SHADERS = sorted(Path(__file__).parent.glob("*.hlsl"))


def arguments(path: Path) -> list[str]:
    return [*Shader(path).directives("ARGS")[0].split(), str(path), "-Fo", "out.dxil"]


def warnings(compiler: Program, path: Path) -> set[tuple[str, str]]:
    messages = compiler(*arguments(path)).stderr
    return set(re.findall(r":(\d+):\d+: warning: .*\[-W([\w-]+)\]", messages))


@pytest.mark.parametrize("path", SHADERS, ids=[path.stem for path in SHADERS])
def test_dxc_warns_of_the_same(hlslc: Program, dxc: Program, path: Path) -> None:
    assert warnings(hlslc, path) == warnings(dxc, path)


@pytest.mark.parametrize(
    "name", ["asked-conversions", "double-promotion", "legacy-literal", "sign-conversion", "unused"]
)
def test_off_until_asked_for_and_then_an_error(hlslc: Program, name: str) -> None:
    args = arguments(Path(__file__).with_name(f"{name}.hlsl"))
    assert hlslc(*(arg for arg in args if not arg.startswith("-W")), "-WX").stderr == ""
    assert "[-Werror,-W" in hlslc.refuses(*args, "-WX")
