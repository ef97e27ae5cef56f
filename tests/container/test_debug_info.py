"""Line tables, embedded sources and the debug file."""

import re
import struct
from pathlib import Path

import pytest

from harness.tools import Program, container_parts

MAIN = """#include "scale.h"
RWBuffer<uint> Out;
[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    for (uint i = 0; i < id; i++)
        Out[i] = scale(id + i);
}
"""
HEADER = """// Größe
uint scale(uint x) {
    return x * FACTOR;
}
"""
ARGS = ("-T", "cs_6_0", "-D", "FACTOR=7", "main.hlsl")


@pytest.fixture(autouse=True)
def sources(tmp_path: Path) -> None:
    (tmp_path / "main.hlsl").write_text(MAIN)
    (tmp_path / "scale.h").write_text(HEADER)


def parts_of(hlslc: Program, *args: str) -> dict[str, bytes]:
    hlslc(*ARGS, "-Fo", "a.dxil", *args)
    return container_parts((hlslc.cwd / "a.dxil").read_bytes())


def debug_name(parts: dict[str, bytes]) -> str:
    (length,) = struct.unpack_from("<H", parts["ILDN"], 2)
    return parts["ILDN"][4:][:length].decode()


@pytest.mark.parametrize("level", ["-O3", "-Od"])
def test_debug_information_leaves_the_code_alone(hlslc: Program, level: str) -> None:
    assert parts_of(hlslc, level, "-Zi")["DXIL"] == parts_of(hlslc, level)["DXIL"]


def test_dxc_reads_the_line_table(hlslc: Program, dxc: Program) -> None:
    parts_of(hlslc, "-Zi")
    listing = dxc("-dumpbin", "a.dxil").stdout
    nodes = dict(re.findall(r"^(!\d+) = (.*)", listing, re.M))

    def place_of(instruction: str) -> tuple[str, int]:
        (location,) = re.findall(instruction + r".*!dbg (!\d+)", listing)
        ((line, scope),) = re.findall(r"line: (\d+),.* scope: (!\d+)", nodes[location])
        (file,) = re.findall(r"file: (!\d+)", nodes[scope])
        return Path(nodes[file].split('"')[1]).name, int(line)

    assert place_of("= mul ") == ("scale.h", 3)
    assert place_of("call void @dx.op.bufferStore") == ("main.hlsl", 6)


@pytest.mark.parametrize("file", ["a.dxil", "a.pdb"])
def test_dxa_lists_and_extracts_the_sources(hlslc: Program, dxa: Program, file: str) -> None:
    parts_of(hlslc, "-Zi", "-Qembed_debug", "-Fd", "a.pdb")
    names = dxa("-listfiles", file).stdout.split()
    assert [Path(name).name for name in names] == ["main.hlsl", "scale.h"]
    assert dxa(f"-extractfile={names[0]}", file).stdout.strip() == MAIN.strip()


def test_sources_and_arguments_are_embedded(hlslc: Program, dxc: Program) -> None:
    parts_of(hlslc, "-Zi")
    listing = dxc("-dumpbin", "a.dxil").stdout
    assert r"// Gr\C3\B6\C3\9Fe\0Auint scale" in listing
    assert '!{!"FACTOR=7"}' in listing
    assert '!{!"-T", !"cs_6_0", !"-D", !"FACTOR=7", !"-Fo", !"a.dxil", !"-Zi"}' in listing


def test_debug_file_holds_the_debug_parts(hlslc: Program) -> None:
    parts = parts_of(hlslc, "-Zi", "-Qembed_debug", "-Fd", "a.pdb")
    pdb = (hlslc.cwd / "a.pdb").read_bytes()
    assert pdb.startswith(b"Microsoft C/C++ MSF 7.00")
    inside = container_parts(pdb[pdb.index(b"DXBC") :])
    assert inside == {name: parts[name] for name in ("ILDN", "HASH", "STAT", "ILDB")}
    assert debug_name(parts) == "a.pdb"


def test_debug_file_in_a_folder_is_named_by_the_hash(hlslc: Program) -> None:
    (hlslc.cwd / "symbols").mkdir()
    parts = parts_of(hlslc, "-Zi", "-Fd", "symbols/")
    name = parts["HASH"][4:].hex() + ".pdb"
    assert debug_name(parts) == name
    assert [path.name for path in (hlslc.cwd / "symbols").iterdir()] == [name]
