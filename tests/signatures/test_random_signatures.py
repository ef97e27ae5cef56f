"""Random interfaces are packed and described as DXC does it, or refused as it refuses them."""

import hashlib
import os
import signal
import subprocess
from pathlib import Path

import pytest

from harness.tools import Program, container_parts, validate
from signatures.generator import generate

# What DXC makes of each seed from 0.
PINS = (Path(__file__).parent / "data/digests.txt").read_text().split()
FURTHER_SEEDS = range(len(PINS), len(PINS) + int(os.environ.get("FURTHER_SIGNATURES", "0")))


def digest(container: Path) -> str:
    if not container.exists():
        return "refused"
    parts = container_parts(container.read_bytes())
    interface = b"".join(parts[name] for name in ("SFI0", "ISG1", "OSG1", "PSV0"))
    return hashlib.md5(interface).hexdigest()[:8]


def compile_seed(hlslc: Program, seed: int) -> list[str]:
    """Into ours.dxil, unless it is refused. Returns the arguments."""
    source, options = generate(seed)
    (hlslc.cwd / "a.hlsl").write_text(source)
    if hlslc.run(*options, "a.hlsl", "-Fo", "ours.dxil").returncode == 0:
        validate(hlslc.cwd / "ours.dxil")
    return [*options, "a.hlsl"]


@pytest.mark.parametrize("seed", range(len(PINS)))
def test_interface_is_the_pinned_one(hlslc: Program, tmp_path: Path, seed: int) -> None:
    compile_seed(hlslc, seed)
    assert digest(tmp_path / "ours.dxil") == PINS[seed]


@pytest.mark.parametrize("seed", [*range(0, len(PINS), 10), *FURTHER_SEEDS])
def test_interface_is_that_of_dxc(hlslc: Program, dxc: Program, tmp_path: Path, seed: int) -> None:
    command = [str(dxc.path), *compile_seed(hlslc, seed), "-Fo", "theirs.dxil"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    # DXC aborts where it finds no room, and hlslc finds a valid place for a few more distances.
    if done.returncode != -signal.SIGABRT:
        assert digest(tmp_path / "ours.dxil") == digest(tmp_path / "theirs.dxil")
