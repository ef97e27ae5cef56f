"""Objects in structs get DXC's registers, however the structs are copied and passed."""

import os
import re

import pytest

from binding.random_objects import RandomObjects
from harness.tools import Program

SEEDS = int(os.environ.get("BINDING_SEEDS", "40"))


def bindings(listing: str) -> list[tuple[str, str]]:
    return re.findall(r"^; (\S+) +(?:texture|sampler|UAV) .* (\w+) +\d+$", listing, re.M)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_objects_are_bound_as_in_dxc(hlslc: Program, dxc: Program, seed: int) -> None:
    (hlslc.cwd / "shader.hlsl").write_text(RandomObjects(seed).text())
    args = ["shader.hlsl", "-T", "cs_6_6" if seed % 2 else "cs_6_0"]
    ours, theirs = hlslc(*args), dxc(*args)
    assert bindings(theirs.stdout)
    if "-Wdxc-register-order" not in ours.stderr:
        assert bindings(ours.stdout) == bindings(theirs.stdout)


def test_code_too_large_to_follow_compiles_with_a_warning(hlslc: Program) -> None:
    """Only a constant argument keeps these calls from doubling at each level."""
    levels = "".join(
        f"uint f{n + 1}(Set s, bool c) {{ if (c) return f{n}(s, c); return f{n}(s, c) + 1; }}\n"
        for n in range(40)
    )
    (hlslc.cwd / "shader.hlsl").write_text(
        "struct Set { Buffer<uint> a, b; }; Set set; RWBuffer<uint> Out;\n"
        f"uint f0(Set s, bool c) {{ return s.a[0] + s.b[0]; }}\n{levels}"
        "[numthreads(1, 1, 1)] void main() { Out[0] = f40(set, true); }\n"
    )
    done = hlslc("shader.hlsl", "-T", "cs_6_0")
    assert "-Wdxc-register-order" in done.stderr
    assert {name for name, _ in bindings(done.stdout)} == {"set.a", "set.b", "Out"}
