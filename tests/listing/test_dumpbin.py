"""-dumpbin lists any compute container, and refuses a damaged one."""

import random
import re
from pathlib import Path

import pytest

from harness.tools import Program, container_parts

SHADER = Path(__file__).with_name("sections.hlsl")


def comments(listing: str) -> list[str]:
    """Those before the IR, less the hash."""
    lines = listing.split("target datalayout")[0].splitlines()
    return [line for line in lines if "shader hash" not in line]


def binding_table(listing: str) -> list[str]:
    table = listing.split("; Resource Bindings:\n;\n")[1].split(";\n")[0]
    return table.splitlines()


@pytest.fixture
def container(hlslc: Program, tmp_path: Path) -> bytes:
    hlslc("-T", "cs_6_0", SHADER, "-Fo", "shader.dxil")
    return (tmp_path / "shader.dxil").read_bytes()


def test_all_three_listings_are_the_same(hlslc: Program, tmp_path: Path) -> None:
    hlslc("-T", "cs_6_0", SHADER, "-Fo", "shader.dxil", "-Fc", "shader.txt")
    written = (tmp_path / "shader.txt").read_text()
    assert "define void @main()" in written
    assert hlslc("-T", "cs_6_0", SHADER).stdout == written
    assert hlslc("-dumpbin", "shader.dxil").stdout == written


@pytest.mark.parametrize("args", ["-T cs_6_0", "-T cs_6_6 -enable-16bit-types"])
def test_dxc_container_is_listed_as_ours(hlslc: Program, dxc: Program, args: str) -> None:
    dxc(*args.split(), SHADER, "-Fo", "theirs.dxil")
    listing = hlslc("-dumpbin", "theirs.dxil").stdout
    assert "define void @main()" in listing
    assert comments(listing) == comments(hlslc(*args.split(), SHADER).stdout)
    assert binding_table(listing) == binding_table(dxc("-dumpbin", "theirs.dxil").stdout)


def test_listed_root_signature_compiles_to_the_same_bytes(
    hlslc: Program, container: bytes, tmp_path: Path
) -> None:
    listing = hlslc("-dumpbin", "shader.dxil").stdout
    lines = re.findall(r"^;   (.*)", listing.split("; Root Signature:")[1], re.M)
    (tmp_path / "again.hlsl").write_text(f'#define SIGNATURE "{" ".join(lines)}"\n')
    hlslc("-T", "rootsig_1_1", "-E", "SIGNATURE", "again.hlsl", "-Fo", "again")
    again = container_parts((tmp_path / "again").read_bytes())
    assert again["RTS0"] == container_parts(container)["RTS0"]


def test_changed_container_is_refused(hlslc: Program, container: bytes, tmp_path: Path) -> None:
    (tmp_path / "changed.dxil").write_bytes(container[:4] + bytes(16) + container[20:])
    assert "digest does not match" in hlslc.refuses("-dumpbin", "changed.dxil")


def test_damaged_reflection_never_crashes(hlslc: Program, container: bytes, tmp_path: Path) -> None:
    stat = container_parts(container)["STAT"]
    start, generator, refused = container.index(stat), random.Random(1), 0
    for _ in range(100):
        damaged = bytearray(container)
        damaged[start + generator.randrange(len(stat))] ^= 1 << generator.randrange(8)
        (tmp_path / "damaged.dxil").write_bytes(damaged)
        done = hlslc.run("-dumpbin", "damaged.dxil", "--reflect", "damaged.json")
        assert done.returncode == 0 or "error: cannot" in done.stderr
        refused += done.returncode != 0
    assert refused > 0
