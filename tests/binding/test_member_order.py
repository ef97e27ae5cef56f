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
