"""Texel formats, by the rules of Direct3D's functional specification, and buffers' sizes."""

import math
import struct

import pytest

from runner.shaders import ERROR, MISMATCH, Project

NAN, INF = math.nan, math.inf
# A format, what the shader stores, the bytes of the texel, and what it then loads.
TEXELS = [
    ("R8G8B8A8_UNORM", [0.5, -1, 2, NAN], "80 00 ff 00", [128 / 255, 0, 1, 0]),
    ("R8G8_UNORM", [0.00195, 0.00197, 1, 0], "00 01", [0, 1 / 255, 0, 1]),
    ("R8G8B8A8_SNORM", [0.5, -0.5, -2, INF], "40 c0 81 7f", [64 / 127, -64 / 127, -1, 1]),
    ("B8G8R8A8_UNORM", [1, 0.2, 0, 0.4], "00 33 ff 66", [1, 0.2, 0, 0.4]),
    ("B8G8R8X8_UNORM", [1, 0.2, 0, 0.4], "00 33 ff 00", [1, 0.2, 0, 1]),
    (
        "R8G8B8A8_UNORM_SRGB",
        [0.5, 0.002, -1, 0.5],
        "bc 07 00 80",
        [0.5028865, 0.002124689, 0, 128 / 255],
    ),
    ("B8G8R8A8_UNORM_SRGB", [1, 0.2158605, 0, 1], "00 80 ff ff", [1, 0.2158605, 0, 1]),
    ("R16G16_UNORM", [0.5, 1, 0, 0], "00 80 ff ff", [32768 / 65535, 1, 0, 1]),
    ("R16_SNORM", [-1, 0, 0, 0], "01 80", [-1, 0, 0, 1]),
    ("R16G16B16A16_UNORM", [0, 0.2, 0, 1], "00 00 33 33 00 00 ff ff", [0, 0.2, 0, 1]),
    ("R16G16_FLOAT", [0.9999, 1e9, 0, 0], "ff 3b ff 7b", [1 - 2**-11, 65504, 0, 1]),
    ("R32G32B32_FLOAT", [1, -2, 0.5, 7], "0000803f 000000c0 0000003f", [1, -2, 0.5, 1]),
    ("R10G10B10A2_UNORM", [1, 0, 0.5, 0.4], "ff 03 00 60", [1, 0, 512 / 1023, 1 / 3]),
    ("R11G11B10_FLOAT", [1, 1e9, 0.999, 0], "c0 fb fd 77", [1, 65024, 1 - 2**-6, 1]),
    ("R11G11B10_FLOAT", [-1, INF, 2**-19, 0], "00 00 7e 00", [0, INF, 2**-19, 1]),
    ("B5G6R5_UNORM", [1, 0, 0.5, 0], "10 f8", [1, 0, 16 / 31, 1]),
    ("B5G5R5A1_UNORM", [0, 1, 0, 0.5], "e0 83", [0, 1, 0, 1]),
    ("B4G4R4A4_UNORM", [0.2, 0.4, 0.6, 0.8], "69 c3", [0.2, 0.4, 0.6, 0.8]),
    ("R8G8B8A8_UINT", [1, 255, 256, 70000], "01 ff ff ff", [1, 255, 255, 255]),
    ("R8G8_SINT", [-200, 200, 0, 0], "80 7f", [-128, 127, 0, 1]),
    ("R16_SINT", [-2, 0, 0, 0], "fe ff", [-2, 0, 0, 1]),
    ("R10G10B10A2_UINT", [5, 2000, 0, 9], "05 fc 0f c0", [5, 1023, 0, 3]),
]


@pytest.mark.parametrize(("name", "stored", "texel", "loaded"), TEXELS)
def test_a_store_rounds_to_the_format(
    project: Project, name: str, stored: list[float], texel: str, loaded: list[float]
) -> None:
    scalar = "uint" if "UINT" in name else "int" if "SINT" in name else "float"
    shader = project.kernel(
        f"RWTexture2D<{scalar}4> T; RWBuffer<float4> Out; {scalar}4 value;",
        "T[uint2(1, 0)] = value; Out[0] = T[uint2(1, id.y)];",
    )
    text = f"""
        Buffers:
          - {{Name: T, Format: DXGI_FORMAT_{name}, Size: [2, 1], Save: t.bin}}
          - {{Name: Out, Format: R32G32B32A32_FLOAT, Size: 1, Save: out.bin}}
        Constants: {{value: {stored}}}
    """
    project.data(text, shader)
    expected = bytes.fromhex(texel)
    assert (project.folder / "t.bin").read_bytes() == bytes(len(expected)) + expected
    values = struct.unpack("<4f", (project.folder / "out.bin").read_bytes())
    assert values == pytest.approx(loaded, rel=1e-6)


def test_both_least_codes_of_snorm_are_minus_one(project: Project) -> None:
    (project.folder / "t.bin").write_bytes(b"\x80\x81")
    text = "Buffers: [{Name: T, Format: R8_SNORM, File: t.bin}]"
    assert project.data(text, project.kernel("", ""))["T"] == [-1, -1]


def test_srgb_is_made_linear_before_it_is_filtered(project: Project) -> None:
    shader = project.kernel(
        "Texture1D T; SamplerState S; RWBuffer<float> Out;", "Out[0] = T.SampleLevel(S, 0.5, 0).g;"
    )
    text = """
        Buffers:
          - {Name: T, Format: B8G8R8X8_UNORM_SRGB, Size: [2], Data: [0, 0, 0, 0, 1, 0]}
          - {Name: Out, Format: Float32, Size: 1}
        Samplers: [{Name: S}]
    """
    assert project.data(text, shader)["Out"] == [0.5]


def test_a_view_may_have_another_format_of_the_same_size(project: Project) -> None:
    shader = project.kernel("RWBuffer<uint> T;", "T[0] = 0xff0033ff;")
    text = """
        Buffers: [{Name: T, Format: R8G8B8A8_UNORM, Size: 1}]
        Bindings: {T: {Name: T, Format: %s}}
    """
    assert project.data(text % "R32_UINT", shader)["T"] == [1, 0.2, 0, 1]
    assert "has 2 bytes, and one of 'T' has 4" in project.messages(ERROR, text % "R16_UINT", shader)


@pytest.mark.parametrize(
    "name", ["R16_FLOAT", "R32_FLOAT", "R11G11B10_FLOAT", "B8G8R8X8_UNORM_SRGB"]
)
def test_printed_values_give_the_same_bytes_again(project: Project, name: str) -> None:
    shader = project.kernel("", "")
    buffer = f"Buffers: [{{Name: T, Format: {name}, %s}}]"
    data = project.data(buffer % "Size: 300, FillStep: 0.0033, Save: a.bin", shader)["T"]
    project.data(buffer % f"Data: {data}, Save: b.bin", shader)
    assert (project.folder / "a.bin").read_bytes() == (project.folder / "b.bin").read_bytes()


@pytest.mark.parametrize(
    ("buffer", "data"),
    [
        ("Format: Int32, Size: 3, FillValue: 1, FillStep: -2", [1, -1, -3]),
        (
            "Format: Float32, Channels: 2, Size: 2, FillValue: [1, 5], FillStep: 0.5",
            [1, 5, 1.5, 5.5],
        ),
        ("Format: UInt16, Stride: 6, Size: 1, FillValue: 7", [7, 7, 7]),
        ("Format: R10G10B10A2_UNORM, Size: [1, 2], FillValue: 1", [1] * 8),
        ("Format: B5G6R5_UNORM, Size: 2, FillValue: [1, 0, 0]", [1, 0, 0] * 2),
        ("Format: R8_UINT, Size: Model", [0] * 6),
        ("Format: R8_UINT, Size: [2, 2, 2], MipLevels: 2", [0] * 9),
        ("Format: R8_UINT, Size: [2, 2], Layers: 2, MipLevels: 2", [0] * 10),
        ("Format: R8_UINT, Size: 5000", None),
    ],
)
def test_sizes_and_fills(project: Project, buffer: str, data: list[float] | None) -> None:
    text = f"Buffers: [{{Name: Model, Format: Float64, Size: [3, 2]}}, {{Name: T, {buffer}}}]"
    assert project.data(text, project.kernel("", ""))["T"] == data


@pytest.mark.parametrize(
    ("buffer", "message"),
    [
        ("Format: R8G8B8_UNORM, Size: 1", "found 'R8G8B8_UNORM', expected a format"),
        ("Format: r8_unorm, Size: 1", "did you mean 'R8_UNORM'?"),
        ("Format: R8_UNORM, Data: [255]", "found '255', expected a number from 0 to 1"),
        ("Format: R8G8_UINT, Data: [1, 2, 3]", "found 3 values, but a texel of R8G8_UINT has 2"),
        ("Format: R8G8_UNORM, FillSize: 3", "found 3 bytes, but a texel of R8G8_UNORM has 2"),
        ("Format: R8G8_UINT, Channels: 4, Size: 1", "R8G8_UINT has 2 channels"),
        ("Format: R8G8_UNORM, Size: 2, FillValue: [1, 1, 1]", "found 3 values, but a texel has 2"),
        ("Format: UInt32, Size: 2, Data: [1]", "found 1 items, expected 2"),
        ("Format: UInt32, Size: T", "'T' must come earlier in Buffers"),
        ("Format: UInt32, Size: [0, 1]", "expected an integer from 1 to 16384"),
        ("Format: UInt32, Size: []", "found 0 items"),
        ("Format: UInt32, Size: [16384, 16384, 16384]", "a buffer may have at most"),
        ("Format: UInt32, Size: 4, MipLevels: 2", "this needs a Size such as [64, 64]"),
        ("Format: UInt32, Size: 4, FillSize: 4", "'FillSize' cannot stand beside 'Size'"),
        ("Format: UInt32, Data: [1], File: a.bin", "'File' cannot stand beside 'Data'"),
    ],
)
def test_a_bad_buffer_is_an_error(project: Project, buffer: str, message: str) -> None:
    text = f"Buffers: [{{Name: T, {buffer}}}]"
    assert message in project.messages(ERROR, text, project.kernel("", ""))


@pytest.mark.parametrize(
    ("buffer", "rule", "status"),
    [
        ("Float32, Data: [1, nan, -0.0]", "Expected: [1, nan, 0]", 0),
        ("Float32, Data: [-.inf, .NaN]", "Expected: [-inf, nan]", 0),
        ("Float32, Data: [1]", "Expected: [1.25], Tolerance: 0.25", 0),
        ("Float32, Data: [1]", "Expected: [1.26], Tolerance: 0.25", MISMATCH),
        ("Float32, Data: [nan]", "Expected: [1], Tolerance: 9", MISMATCH),
        ("Int32, Data: [-1]", "Expected: [1], Tolerance: 2", 0),
        ("UInt64, Data: [0xfffffffffffffffe]", "Expected: [0xffffffffffffffff]", MISMATCH),
        ("R8_UNORM, Data: [200/255]", "Expected: [201/255], Tolerance: 1/255", 0),
        ("R8_UNORM, Data: [200/255]", "Expected: [202/255], Tolerance: 1/255", MISMATCH),
        ("UInt32, Data: [1, 2, 3]", "Expected: [1, 0, 0], Outliers: 2", 0),
        ("UInt32, Data: [1, 2, 3]", "Expected: [0, 0, 0], Outliers: 2", MISMATCH),
        ("R8_UNORM, Data: [0]", "Expected: [1], Tolerance: 2", ERROR),
        ("R8_UNORM, Data: [0]", "Expected: [0], Rule: BufferFloatULP, ULPT: 1", ERROR),
        ("Float32, Data: [0]", "Expected: Words", ERROR),
        ("Float32, Data: [0]", "Expected: [0], Tolerance: -1", ERROR),
    ],
)
def test_a_tolerance(project: Project, buffer: str, rule: str, status: int) -> None:
    text = f"""
        Buffers: [{{Name: T, Format: {buffer}}}, {{Name: Words, Format: UInt32, Size: 1}}]
        Results: [{{Actual: T, {rule}}}]
    """
    assert bool(project.messages(status, text, project.kernel("", ""))) == bool(status)
