"""Which parts a container has, and what its hash and digest cover."""

import hashlib
import struct
from pathlib import Path

import pytest

from format.bitcode import Module
from harness.tools import Program, container_parts, validate

SHADER = """
#define SIGNATURE "DescriptorTable(UAV(u0))"
RWBuffer<uint> Out;
[RootSignature(SIGNATURE)] [numthreads(1, 1, 1)]
void main() { Out[0] = 1; }
"""
INTERFACE = "SFI0 ISG1 OSG1 PSV0"


def build_container(hlslc: Program, *args: str, source: str = SHADER) -> Path:
    (hlslc.cwd / "a.hlsl").write_text(source)
    hlslc("-T", "cs_6_0", "a.hlsl", "-Fo", "a.dxil", *args)
    return hlslc.cwd / "a.dxil"


def parts_of(hlslc: Program, *args: str, source: str = SHADER) -> dict[str, bytes]:
    return container_parts(build_container(hlslc, *args, source=source).read_bytes())


def bitcode_of(program_part: bytes) -> bytes:
    offset, size = struct.unpack_from("<II", program_part, 16)
    return program_part[8 + offset :][:size]


@pytest.mark.parametrize(
    ("args", "names"),
    [
        ("", "RTS0 STAT HASH DXIL"),
        ("-Qstrip_reflect", "RTS0 HASH DXIL"),
        ("-Qstrip_rootsignature", "STAT HASH DXIL"),
        ("-Qstrip_debug", "RTS0 STAT HASH DXIL"),
        ("-Zi", "RTS0 ILDB STAT ILDN HASH DXIL"),
        ("-Zi -Qembed_debug", "RTS0 ILDB STAT ILDN HASH DXIL"),
        ("-Zi -Qstrip_debug", "RTS0 STAT ILDN HASH DXIL"),
        ("-Zi -Fd a.pdb", "RTS0 STAT ILDN HASH DXIL"),
        ("-Zi -Fd a.pdb -Qembed_debug", "RTS0 ILDB STAT ILDN HASH DXIL"),
        ("-Zs", "RTS0 STAT ILDN HASH DXIL"),
        ("-Zsb", "RTS0 STAT ILDN HASH DXIL"),
    ],
)
def test_options_choose_the_parts(hlslc: Program, args: str, names: str) -> None:
    container = build_container(hlslc, *args.split())
    assert " ".join(container_parts(container.read_bytes())) == f"{INTERFACE} {names}"
    validate(container)


def test_hash_is_of_the_bitcode(hlslc: Program) -> None:
    parts = parts_of(hlslc, "-Fsh", "a.hash")
    assert parts["HASH"] == bytes(4) + hashlib.md5(bitcode_of(parts["DXIL"])).digest()
    assert (hlslc.cwd / "a.hash").read_bytes() == parts["HASH"]


def test_zss_hashes_the_debug_module(hlslc: Program) -> None:
    # PINS: HASH_INCLUDES_SOURCE
    parts = parts_of(hlslc, "-Zi", "-Zss")
    assert parts["HASH"] == b"\1\0\0\0" + hashlib.md5(bitcode_of(parts["ILDB"])).digest()


@pytest.mark.parametrize(("option", "differs"), [("-Zsb", False), ("-Zss", True)])
def test_only_zss_hashes_comments(hlslc: Program, option: str, differs: bool) -> None:
    plain = parts_of(hlslc, "-Zi", option)
    commented = parts_of(hlslc, "-Zi", option, source="// comment\n" + SHADER)
    assert (plain["HASH"] != commented["HASH"]) == differs


def test_digest_holds_for_each_length_of_the_last_block(hlslc: Program, dxv: Program) -> None:
    """Its padding has one form for up to 55 bytes in the last 64, and another for more."""
    lengths = set()
    for extra in range(0, 64, 4):
        container = build_container(hlslc, "-Zs", "-Fd", "n" * extra + "a.pdb")
        dxv(container, "-o", "signed.dxil")
        assert (hlslc.cwd / "signed.dxil").read_bytes() == container.read_bytes()
        lengths.add(container.stat().st_size % 64)
    assert len(lengths) == 16


@pytest.mark.parametrize(("version", "size"), [("1.6", 48), ("1.7", 48), ("1.8", 52), ("1.9", 52)])
def test_validator_version_chooses_the_psv_header(hlslc: Program, version: str, size: int) -> None:
    container = build_container(hlslc, "-validator-version", version)
    psv = container_parts(container.read_bytes())["PSV0"]
    assert struct.unpack_from("<I", psv) == (size,)
    assert (b"\0main\0" in psv) == (size == 52)
    validate(container)


@pytest.mark.parametrize("version", ["1.6", "1.7", "1.8", "1.9"])
def test_interface_is_dxcs(hlslc: Program, dxc: Program, version: str) -> None:
    ours = parts_of(hlslc, "-validator-version", version)
    dxc("-T", "cs_6_0", "a.hlsl", "-Fo", "dxc.dxil", "-validator-version", version)
    theirs = container_parts((dxc.cwd / "dxc.dxil").read_bytes())
    assert [ours[name] for name in INTERFACE.split()] == [
        theirs[name] for name in INTERFACE.split()
    ]


def test_void_is_always_among_the_types(hlslc: Program) -> None:
    """RenderDoc's reader crashes without it."""
    (hlslc.cwd / "a.hlsl").write_text("export float twice(float x) { return x + x; }")
    hlslc("-T", "lib_6_3", "a.hlsl", "-Fo", "a.dxil")
    program = container_parts((hlslc.cwd / "a.dxil").read_bytes())["DXIL"]
    assert "void" in Module(program, hlslc.cwd).types


def test_nameless_resources_have_types_of_their_size(hlslc: Program) -> None:
    source = """
    cbuffer Settings { float4 colour; uint index; };
    Buffer<float2> Reals;
    Buffer<int> Integers;
    RWStructuredBuffer<float3> Out;
    [numthreads(1, 1, 1)] void main() { Out[index] = colour.rgb + Reals[0].x + Integers[0]; }
    """
    fields = Module(parts_of(hlslc, source=source)["DXIL"], hlslc.cwd).fields
    assert fields["ConstantBuffer.20"] == ["[5 x i32]"]
    assert fields["RWStructuredBuffer.12"] == ["[3 x i32]"]
    assert fields["Buffer<float2>"] == ["<2 x float>"]
    assert fields["Buffer<int>"] == ["i32"]
