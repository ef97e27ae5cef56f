"""Line tables, embedded sources and the debug file."""

import json
import re
import struct
import uuid
from pathlib import Path

import pytest
import yaml

from format.bitcode import Module
from harness.tools import LLVM_BIN, Program, container_parts

MAIN = """#include "scale.h"
RWBuffer<uint> Out; uint first;
[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    for (uint i = first; i < id; i++)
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


@pytest.fixture(params=["hlslc", "dxc"])
def listing(request: pytest.FixtureRequest, hlslc: Program) -> str:
    """Of ILDB, as LLVM 22 reads it and as DXC does."""
    parts_of(hlslc, "-Zi", "-Qstrip_reflect")
    reader: Program = request.getfixturevalue(request.param)
    return reader("-dumpbin", "a.dxil").stdout


def follow(listing: str, text: str, *fields: str) -> str:
    """From an instruction or a node, along the fields that name other nodes."""
    for field in fields:
        (number,) = re.findall(rf"{field}:? (!\d+)", text)
        (text,) = re.findall(rf"^{number} = (.*)", listing, re.M)
    return text


def location_of(listing: str, instruction: str) -> str:
    (line,) = re.findall(instruction + ".*", listing)
    return follow(listing, line, "!dbg")


def test_code_has_its_line_and_file(listing: str) -> None:
    location = location_of(listing, "call void @dx.op.bufferStore")
    assert "(line: 6, column: 16," in location
    assert "inlinedAt" not in location
    assert 'DISubprogram(name: "main"' in follow(listing, location, "scope")
    assert '"main.hlsl"' in follow(listing, location, "scope", "file")


def test_included_code_has_scopes_that_renderdoc_reads(listing: str) -> None:
    """It has no DILexicalBlockFile, and goes by the file in which the scopes end."""
    location = location_of(listing, "= mul ")
    assert "(line: 3, column: 14," in location
    assert "DILexicalBlock(" in follow(listing, location, "scope")
    assert 'scale.h"' in follow(listing, location, "scope", "file")
    assert 'scale.h"' in follow(listing, location, "scope", "scope", "scope")
    assert "(line: 4, column: 6," in follow(listing, location, "inlinedAt")
    assert 'DISubprogram(name: "main"' in follow(listing, location, "inlinedAt", "scope")


def test_compile_unit_has_full_debug_information(listing: str) -> None:
    unit = r"distinct !DICompileUnit\(language: DW_LANG_C_plus_plus,.* emissionKind: (1|FullDebug)"
    assert re.search(unit, listing)
    assert '!{i32 2, !"Dwarf Version", i32 4}' in listing
    assert '!{i32 2, !"Debug Info Version", i32 3}' in listing


@pytest.mark.parametrize("name", ["hlslc", "dxc"])
def test_records_have_the_form_of_llvm_3_7(request: pytest.FixtureRequest, name: str) -> None:
    """LLVM 22 takes several forms, but RenderDoc only this one."""
    compiler: Program = request.getfixturevalue(name)
    records = Module(parts_of(compiler, "-Zi")["ILDB"], compiler.cwd).records
    lengths = {code: len(numbers) for code, numbers in records}
    assert [lengths[code] for code in ("COMPILE_UNIT", "SUBPROGRAM", "LEXICAL_BLOCK")] == [
        15,
        19,
        5,
    ]
    is_distinct, *_ = dict(records)["COMPILE_UNIT"]
    assert is_distinct


def test_debug_module_names_resources_and_variables(listing: str) -> None:
    assert '* undef, !"Out",' in listing or 'ptr undef, !"Out",' in listing
    assert '!{i32 6, !"first", i32 3, i32 0, i32 7, i32 5, i32 9, i1 true}' in listing
    assert re.search(r"^; +uint first; +; Offset: +0", listing, re.M)


def test_debug_module_stands_in_for_stripped_reflection(hlslc: Program) -> None:
    reflected = json.loads(hlslc(*ARGS, "-Zi", "--reflect", "-").stdout)
    parts_of(hlslc, "-Zi", "-Qstrip_reflect")
    assert json.loads(hlslc("-dumpbin", "a.dxil", "--reflect", "-").stdout) == reflected


@pytest.mark.parametrize("file", ["a.dxil", "a.pdb"])
def test_dxa_lists_and_extracts_the_sources(hlslc: Program, dxa: Program, file: str) -> None:
    parts_of(hlslc, "-Zi", "-Qembed_debug", "-Fd", "a.pdb")
    names = dxa("-listfiles", file).stdout.split()
    assert [Path(name).name for name in names] == ["main.hlsl", "scale.h"]
    assert dxa(f"-extractfile={names[0]}", file).stdout.strip() == MAIN.strip()


def test_sources_and_arguments_are_embedded(listing: str) -> None:
    for name in ("contents", "defines", "mainFileName", "args"):
        assert f"\n!dx.source.{name} = " in listing
    assert r"// Gr\C3\B6\C3\9Fe\0Auint scale" in listing
    assert '!{!"FACTOR=7"}' in listing
    assert '!{!"-T", !"cs_6_0", !"-D", !"FACTOR=7", !"-Fo", !"a.dxil", !"-Zi", ' in listing


def test_debug_file_holds_the_debug_parts(hlslc: Program) -> None:
    parts = parts_of(hlslc, "-Zi", "-Qembed_debug", "-Fd", "a.pdb")
    pdbutil = Program(LLVM_BIN / "llvm-pdbutil", hlslc.cwd)
    pdbutil("export", "-stream=5", "-out=inside", "a.pdb")
    inside = container_parts((hlslc.cwd / "inside").read_bytes())
    assert inside == {name: parts[name] for name in ("ILDN", "HASH", "STAT", "ILDB")}
    assert debug_name(parts) == "a.pdb"
    info = yaml.safe_load(pdbutil("pdb2yaml", "-pdb-stream", "a.pdb").stdout)["PdbStream"]
    assert (info["Version"], info["Age"]) == ("VC70", 1)
    assert uuid.UUID(info["Guid"]).bytes_le == parts["HASH"][4:]


def test_debug_file_in_a_folder_is_named_by_the_hash(hlslc: Program) -> None:
    (hlslc.cwd / "symbols").mkdir()
    parts = parts_of(hlslc, "-Zi", "-Fd", "symbols/")
    name = parts["HASH"][4:].hex() + ".pdb"
    assert debug_name(parts) == name
    assert [path.name for path in (hlslc.cwd / "symbols").iterdir()] == [name]
