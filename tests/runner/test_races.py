"""Races, and writes outside a resource."""

import re

import pytest

from harness.tools import Program
from runner.shaders import Mapping, bound, compile_shader, pipeline, save

MISMATCH = 1
DEBUG = "-Zi", "-Qembed_debug"
DECLARATIONS = (
    "groupshared uint words[64]; groupshared uint16_t shorts[64];"
    " RWByteAddressBuffer Raw : register(u1); RWTexture2D<uint> Image : register(u2);"
    " globallycoherent RWStructuredBuffer<uint> Coherent : register(u3);"
    " RWStructuredBuffer<uint> Alias : register(u4); StructuredBuffer<uint> View : register(t1);"
    " RWTexture2D<float> Levels : register(u5); Texture2D<float> Sampled : register(t2);"
    " SamplerState Linear : register(s0); RWBuffer<uint> Bytes : register(u6);"
)
SYNC = "GroupMemoryBarrierWithGroupSync();"
DEVICE_SYNC = "DeviceMemoryBarrierWithGroupSync();"
# The group that finishes last reads what all have written.
LAST_GROUP = """
    {buffer}[id] = id; {barrier}
    if (id % 8 == 0) Raw.InterlockedAdd(0, 1, words[0]);
    GroupMemoryBarrierWithGroupSync();
    if (words[0] == 1) Alias[32 + id] = {buffer}[id % 8];
    if (words[0] == 1 && id % 8 == 0) Raw.Store(0, 0);
"""


def description(groups: int) -> Mapping:
    """Alias and View are bindings of Out, and Sampled is one of Levels."""
    result = pipeline(groups)
    square = {"FillSize": 256, "OutputProps": {"Width": 8, "Height": 8, "Depth": 1}}
    result["Buffers"] += [
        {"Name": "Raw", "Format": "UInt32", "FillSize": 256},
        {"Name": "Image", "Format": "UInt32"} | square,
        {"Name": "Coherent", "Format": "UInt32", "FillSize": 256},
        {"Name": "Levels", "Format": "Float32"} | square,
        {"Name": "Bytes", "Format": "Hex8", "FillSize": 64},
    ]
    result["Samplers"] = [{"Name": "Linear"}]
    result["DescriptorSets"][0]["Resources"] += [
        bound("Raw", "RWByteAddressBuffer", 1),
        bound("Image", "RWTexture2D", 2),
        bound("Coherent", "RWStructuredBuffer", 3),
        bound("Out", "RWStructuredBuffer", 4),
        bound("Out", "StructuredBuffer", 1),
        bound("Levels", "RWTexture2D", 5),
        bound("Levels", "Texture2D", 2),
        bound("Linear", "Sampler", 0),
        bound("Bytes", "RWBuffer", 6),
    ]
    return result


def arguments(compiler: Program, body: str, groups: int, *options: str) -> list[str]:
    """A group has two waves of four lanes."""
    options = "-T", "cs_6_8", "-enable-16bit-types", *options
    shader = compile_shader(compiler, body, *options, declarations=DECLARATIONS, threads=8)
    return ["--quiet", "--wave-size", "4", save(compiler, description(groups)), shader]


RACES = [
    # Within a group, whichever wave has the write.
    (1, "words[id] = id; Out[id] = words[id % 4];", "of group-shared 'words'"),
    (1, f"words[id] = 0; {SYNC} Out[id] = words[7]; words[id] = 1;", "no barrier lies between"),
    (1, "Out[id % 4] = id;", "element 0 of 'Out'"),
    (1, "Image[uint2(id % 4, 3)] = id;", "texel (0, 3) of 'Image'"),
    # The last values agree, but an earlier one does not.
    (1, "if (id == 0) { Out[0] = 1; Raw.Store(0, Alias[In[0]]); } Out[0] = 2;", "'Out'"),
    (2, "if (id == 0) { Out[0] = 1; Raw.Store(0, Alias[In[0]]); } Out[0] = 2;", "'Out'"),
    # A barrier must both wait for the group, and order that memory.
    (1, "words[id] = id; GroupMemoryBarrier(); Out[id] = words[id % 4];", "no barrier lies"),
    (1, f"words[id] = id; {DEVICE_SYNC} Out[id] = words[7 - id];", "does not order group-shared"),
    (1, f"Out[id] = id; {SYNC} Raw.Store(4 * id, Out[7 - id]);", "does not order this UAV"),
    (
        1,
        "Out[id] = id; Barrier(Raw, GROUP_SYNC | GROUP_SCOPE); Raw.Store(4 * id, Out[7 - id]);",
        "does not order this UAV",
    ),
    # An atomic operation races with a plain access.
    (1, "if (id == 0) words[0] = 0; InterlockedAdd(words[0], 1);", "changes it atomically"),
    (2, "InterlockedAdd(Out[0], 1); AllMemoryBarrierWithGroupSync(); Out[1 + id] = Out[0];", "Out"),
    (2, "if (id == 0) Raw.Store(0, Out[0]); if (id % 8 == 0) InterlockedAdd(Out[0], 1);", "Out"),
    (1, "uint at; InterlockedAdd(Out[0], 1, at); words[at] = 1; Out[1 + id] = Out[0];", "Out"),
    (1, "InterlockedAdd(Out[0], 1); Out[1 + id] = Out[0];", "changes it atomically"),
    # Lanes of one wave that are not in order.
    (1, "if (id < 2) Out[0] = id;", "these lanes of one wave"),
    (1, "if (id < 2) Out[0] += 1;", "these lanes of one wave"),
    (1, "if (id == 0) Out[0] = 1; else if (id == 1) Raw.Store(0, Out[0]);", "these lanes"),
    # No barrier reaches another group.
    (2, "Out[id % 8] = id;", "groups run in any order"),
    (2, f"Out[id] = 1; {DEVICE_SYNC} Raw.Store(4 * id, Out[id % 8]);", "groups run in any order"),
    (2, f"Raw.Store(4 * id, Out[8 + id % 8]); {DEVICE_SYNC} Out[id] = 1;", "groups run in any"),
    (2, "if (id % 8 == 0) Out[0] += 1;", "groups run in any order"),
    (2, LAST_GROUP.format(buffer="Coherent", barrier=SYNC), "'Coherent'"),
    (2, LAST_GROUP.format(buffer="Out", barrier=DEVICE_SYNC), "'Out'"),
    # Accesses of different sizes overlap.
    (1, "if (id == 0) Raw.Store4(0, 1); if (id == 4) Raw.Store<uint16_t>(14, 9);", "byte 14"),
    (2, "if (id == 0) Raw.Store4(0, 1); if (id == 8) Raw.Store<uint16_t>(14, 9);", "byte 14"),
    (1, "shorts[id] = id; Out[id] = shorts[id % 4];", "of group-shared 'shorts'"),
    # One buffer has two bindings.
    (1, "if (id < 4) Out[id] = 1; else Alias[id - 4] = 2;", "'Alias'"),
    (2, "if (id < 8) Raw.Store(4 * id, View[id]); else Out[id - 8] = 1;", "'Out'"),
    (1, "Levels[uint2(id, 0)] = Sampled.SampleLevel(Linear, float2(id / 8.0, 0), 0);", "texel"),
]


@pytest.mark.parametrize(("groups", "body", "message"), RACES)
def test_a_race_is_a_warning_unless_strict(
    hlslc: Program, hlslc_run: Program, groups: int, body: str, message: str
) -> None:
    files = arguments(hlslc, body, groups, *DEBUG)
    warnings = hlslc_run(*files).stderr
    assert any("warning: race on " in line and message in line for line in warnings.splitlines())
    assert hlslc_run.run("--strict", *files).returncode == MISMATCH


IN_ORDER = [
    (2, f"words[id % 8] = id; {SYNC} Out[id] = words[7 - id % 8];"),
    (1, f"Out[id] = id; {DEVICE_SYNC} Raw.Store(4 * id, Out[7 - id]);"),
    (1, f"Out[id] = id; DeviceMemoryBarrier(); {SYNC} Raw.Store(4 * id, Out[7 - id]);"),
    (1, "Out[id] = id; Barrier(Out, GROUP_SYNC | GROUP_SCOPE); Raw.Store(4 * id, Out[7 - id]);"),
    (1, "Out[id] = id; Barrier(UAV_MEMORY, GROUP_SYNC | GROUP_SCOPE); Out[8 + id] = Out[7 - id];"),
    # A read is over when the group meets, whatever the barrier orders.
    (1, f"words[id] = Out[7 - id]; {SYNC} Out[id] = words[id] + 1;"),
    # Atomics and counters.
    (2, "InterlockedAdd(Out[0], id); InterlockedMax(Image[uint2(1, 1)], id);"),
    (2, "uint before; InterlockedMax(Out[0], id, before); Out[1 + id] = Out[0] - before;"),
    (2, "Out[Out.IncrementCounter()] = id;"),
    (2, "InterlockedAdd(Coherent[0], 1); Out[id] = Coherent[0];"),
    (2, LAST_GROUP.format(buffer="Coherent", barrier=DEVICE_SYNC)),
    # Writes of one value.
    (2, "Out[0] = 7; Image[uint2(0, 0)] = In[5];"),
    (2, "words[In[0]] = 7; Out[id] = words[In[1] - 1];"),
    (1, "if (id < 4 && Out[0] == 0) Out[0] = 1;"),
    (1, "if (id < 4) Out[0] += WaveActiveSum(id);"),
    # Lanes of one wave in order.
    (1, "words[id] = id; Out[id] = words[id ^ 1];"),
    (
        1,
        "words[id] = id; if (id % 4 < 2) words[id] += words[id + 2];"
        " if (id % 4 < 1) Out[id] = words[id] + words[id + 1];",
    ),
    # Neighbours in one word, and a component that is not used.
    (2, "Raw.Store<uint16_t>(2 * (id % 4 * 4 + id / 4), id); Bytes[id % 4 * 4 + id / 4] = id;"),
    (1, f"shorts[id % 4 * 2 + id / 4] = id; {SYNC} Out[id] = shorts[id];"),
    (1, "if (id == 0) Out[0] = dot(Raw.Load3(0).xz, 1); if (id == 4) Raw.Store(4, 1);"),
    # A read outside a resource is no mistake.
    (2, "Out[id] = Out[64 + id] + Image[uint2(id, 9)];"),
]


@pytest.mark.parametrize("level", ["-Od", "-O3"])
@pytest.mark.parametrize(("groups", "body"), IN_ORDER)
def test_accesses_in_order_are_no_race(
    hlslc: Program, hlslc_run: Program, level: str, groups: int, body: str
) -> None:
    assert hlslc_run("--strict", *arguments(hlslc, body, groups, level)).stderr == ""


@pytest.mark.parametrize("compiler", ["hlslc", "dxc"])
def test_a_race_names_both_threads_and_both_lines_once(
    request: pytest.FixtureRequest, hlslc_run: Program, compiler: str
) -> None:
    body = "if (id == 2) Raw.Store(0, Out[5] + Out[6]);\nif (id == 11) Out[5] = Out[6] = 1;"
    files = arguments(request.getfixturevalue(compiler), body, 2, *DEBUG)
    assert re.fullmatch(
        r"a.hlsl:6: warning: race on element [56] of 'Out': thread \(3, 0, 0\) of group \(1, 0, 0\)"
        r" writes it, and thread \(2, 0, 0\) of group \(0, 0, 0\) reads it at a.hlsl:5;"
        r" groups run in any order\n",
        hlslc_run(*files).stderr,
    )


def test_a_race_without_lines_says_how_to_get_them(hlslc: Program, hlslc_run: Program) -> None:
    warning = hlslc_run(*arguments(hlslc, "Out[0] = id;", 1)).stderr
    assert warning.startswith("a.dxil: warning: race on element 0 of 'Out': ")
    assert "compile with -Zi -Qembed_debug" in warning


def test_pixels_race_too(hlslc: Program, hlslc_run: Program) -> None:
    (hlslc.cwd / "a.hlsl").write_text(
        "RWStructuredBuffer<uint> Out : register(u0);\n"
        "void main(float4 at : SV_Position) { Out[at.x] = at.y; }\n"
    )
    hlslc("-T", "ps_6_0", *DEBUG, "a.hlsl", "-Fo", "a.dxil")
    drawn = save(hlslc, pipeline() | {"Draw": {"Width": 2, "Height": 2}})
    assert "pixel (0, 1) writes it, and pixel (0, 0) writes it at a.hlsl:2" in hlslc_run.refuses(
        "--strict", drawn, "a.dxil"
    )


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("Out[57 + id] = 1;", "element 64 of 'Out', which has 64 elements"),
        ("InterlockedAdd(Out[57 + id], 1);", "element 64 of 'Out', which has 64 elements"),
        ("if (id == 7) Raw.Store2(252, 1);", "byte 252 of 'Raw', which has 256 bytes"),
        ("Image[uint2(id + 1, 2)] = 1;", "texel (8, 2) of 'Image', which has 8 by 8 texels"),
        ("Bytes[57 + id] = 1;", "element 64 of 'Bytes', which has 64 elements"),
    ],
)
def test_a_write_outside_a_resource_is_a_warning_unless_strict(
    hlslc: Program, hlslc_run: Program, body: str, message: str
) -> None:
    files = arguments(hlslc, body, 1, *DEBUG)
    thread = "thread (7, 0, 0) of group (0, 0, 0)"
    assert (
        hlslc_run(*files).stderr
        == f"a.hlsl:5: warning: {thread} writes outside a resource: {message}\n"
    )
    assert hlslc_run.run("--strict", *files).returncode == MISMATCH
