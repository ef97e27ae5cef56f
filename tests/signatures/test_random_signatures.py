"""Random interfaces are packed and described as DXC does it, or refused as it refuses them."""

import hashlib
import os
import subprocess
from pathlib import Path

import pytest

from harness.tools import Program, container_parts, validate
from signatures.generator import generate

# What DXC makes of each seed from 0.
PINS = (Path(__file__).parent / "data/digests.txt").read_text().split()
FURTHER_SEEDS = range(len(PINS), len(PINS) + int(os.environ.get("FURTHER_SIGNATURES", "0")))


def digest(compiler: Program, seed: int) -> str:
    source, options = generate(seed)
    (compiler.cwd / "a.hlsl").write_text(source)
    container = compiler.cwd / f"{compiler.path.name}.dxil"
    arguments = [*options, str(compiler.cwd / "a.hlsl"), "-Fo", str(container)]
    if compiler.path.name == "dxc":  # which ends by a signal where packing fails
        subprocess.run([compiler.path, *arguments], capture_output=True, check=False)
    else:
        compiler.run(*arguments)
    if not container.exists():
        return "refused"
    parts = container_parts(container.read_bytes())
    interface = b"".join(parts[name] for name in ("SFI0", "ISG1", "OSG1", "PSV0"))
    return hashlib.md5(interface).hexdigest()[:8]


@pytest.mark.parametrize("seed", range(len(PINS)))
def test_interface_is_the_pinned_one(hlslc: Program, seed: int) -> None:
    assert digest(hlslc, seed) == PINS[seed]
    if PINS[seed] != "refused":
        validate(hlslc.cwd / "hlslc.dxil")


@pytest.mark.parametrize("seed", [*range(0, len(PINS), 10), *FURTHER_SEEDS])
def test_interface_is_that_of_dxc(hlslc: Program, dxc: Program, seed: int) -> None:
    assert digest(hlslc, seed) == digest(dxc, seed)
