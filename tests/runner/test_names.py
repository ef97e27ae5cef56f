"""Resources and constants by name, and the pipeline that --init prints."""

import pytest
import yaml

from harness.tools import Program
from runner.shaders import ERROR, MISMATCH, Project

OUT = "Buffers: [{Name: Out, Format: Float32, Size: %d}]\n"
TYPES = """
struct Base { float x; };
struct Light : Base { uint kind : 3; int level : 5; float3 color; float2x2 turn; };
RWStructuredBuffer<float> Out;
"""
# A declaration, its value, and the scalars that the shader then reads.
LAYOUTS: list[tuple[str, str, dict[str, float]]] = [
    ("float3 v", "[1, 0.5, -2]", {"v.x": 1, "v.y": 0.5, "v.z": -2}),
    ("int2 v", "[-7, 0x10]", {"v.x": -7, "v.y": 16}),
    ("bool3 v", "[true, false, 1]", {"v.x": 1, "v.y": 0, "v.z": 1}),
    ("float v", "1/4", {"v": 0.25}),
    ("float v[3]", "[1, 2]", {"v[0]": 1, "v[1]": 2, "v[2]": 0}),
    ("uint2 v[2][2]", "[[[1, 2]], [[3, 4], [5, 6]]]", {"v[0][0].y": 2, "v[1][1].x": 5}),
    ("float2x3 v", "[[1, 2, 3], [4, 5, 6]]", {"v._12": 2, "v._21": 4, "v._23": 6}),
    ("row_major float2x3 v", "[1, 2, 3, 4, 5, 6]", {"v._12": 2, "v._21": 4, "v._23": 6}),
    ("float3x1 v", "[[1], [2], [3]]", {"v._21": 2, "v._31": 3}),
    ("row_major float3x1 v", "[1, 2, 3]", {"v._21": 2, "v._31": 3}),
    (
        "half3x2 v[2]",
        "[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]]",
        {"v[0]._21": 3, "v[1]._32": 12},
    ),
    ("row_major double2x3 v", "[1, 2, 3, 4, 5, 6]", {"v._13": 3, "v._21": 4, "v._23": 6}),
    ("double3 v[2]", "[[1, 2, 3], [4, 5, 6]]", {"v[0].z": 3, "v[1].x": 4}),
    ("half3 v", "[0.5, 1.5, 2.5]", {"v.x": 0.5, "v.z": 2.5}),
    ("min16int2 v", "[-3, 4]", {"v.x": -3, "v.y": 4}),
    ("int64_t v", "-4294967296", {"v / 65536": -65536}),
    (
        "Light v[2]",
        "[{kind: 1}, {Base: {x: 9}, kind: 5, level: -3, color: [1, 2, 3], turn: [1, 2, 3, 4]}]",
        {"v[0].kind": 1, "v[1].x": 9, "v[1].kind": 5, "v[1].level": -3, "v[1].turn._21": 3},
    ),
]


@pytest.fixture(params=["hlslc", "dxc"])
def either(request: pytest.FixtureRequest, hlslc_run: Program) -> Project:
    return Project(request.getfixturevalue(request.param), hlslc_run)


def reading(project: Project, declarations: str, values: list[str], *options: str) -> str:
    body = "".join(f"Out[{i}] = {value};" for i, value in enumerate(values))
    return project.kernel(TYPES + declarations, body, *options)


@pytest.mark.parametrize("options", [[], ["-enable-16bit-types"]])
def test_constants_are_laid_out_as_the_shader_reads_them(
    either: Project, options: list[str]
) -> None:
    declarations, constants = "", "Constants:\n"
    expected: dict[str, float] = {}
    for i, (declaration, value, scalars) in enumerate(LAYOUTS):
        declarations += declaration.replace(" v", f" v{i}") + ";\n"
        constants += f"  v{i}: {value}\n"
        expected |= {f"v{i}{text[1:]}": number for text, number in scalars.items()}
    shader = reading(either, f"cbuffer C {{ {declarations} }}", list(expected), *options)
    values = either.data(OUT % len(expected) + constants, shader)["Out"]
    assert dict(zip(expected, values, strict=True)) == expected


@pytest.mark.parametrize(
    ("declarations", "value", "constants"),
    [
        ("float a, b;", "b", "{b: 5}"),
        ("float a, b;", "b", "{$Globals: {b: 5}}"),
        ("cbuffer C { float a, b; }", "b", "{C: {b: 5}}"),
        ("tbuffer C { float4 a; float b; }", "b", "{b: 5}"),
        ("ConstantBuffer<Base> c;", "c.x", "{c: {x: 5}}"),
        ("ConstantBuffer<Light> c;", "c.color.y", "{color: [0, 5, 0]}"),
        ("ConstantBuffer<Base> c, d;", "c.x - d.x", "{x: 1, c: {x: 6}}"),
        ("ConstantBuffer<Base> c[4];", "c[1].x + c[3].x", "{c: [{x: 1}, {x: 5}]}"),
        ("ConstantBuffer<Base> c[] : register(b0, space1);", "c[0].x + c[9].x", "{c: [{x: 5}]}"),
        ("cbuffer C { float a : packoffset(c2.y); float b : packoffset(c0); }", "a", "{a: 5}"),
        (
            'cbuffer C : register(b3) { float a, b; } [RootSignature("'
            'RootConstants(num32BitConstants=2, b3), UAV(u0)")]',
            "b",
            "{b: 5}",
        ),
    ],
)
def test_each_kind_of_constant_buffer(
    either: Project, declarations: str, value: str, constants: str
) -> None:
    shader = reading(either, declarations, [value])
    assert either.data(OUT % 1 + f"Constants: {constants}", shader)["Out"] == [5]


def test_a_pass_replaces_only_the_members_that_it_names(project: Project) -> None:
    shader = reading(project, "Light sun;", ["sun.kind", "sun.level"])
    text = "Constants: {sun: {kind: 7, level: 2}}\nPasses: [{Constants: {sun: {kind: 1}}}]"
    assert project.data(OUT % 2 + text, shader)["Out"] == [1, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Constants: {radios: 1}", ":2:13: error: a.dxil has no constant 'radios'; did you mean"),
        ("Constants: {size: 1}", "no constant 'size', only: radius, tint, m, sun, taps, C"),
        ("Constants: {size: 1}\nPasses: [{}, {}]", "the passes' code has no constant 'size'"),
        ("Constants: {C: {size: 1}}", "'C' has no member 'size'"),
        ("Constants: {radius: 1.5}", ":2:21: error: found '1.5', expected an integer from 0"),
        ("Constants: {radius: -1}", "expected an integer from 0"),
        (
            "Constants: {radius: [1, 2]}",
            "found a list of 2, but 'radius' is uint and needs a single",
        ),
        ("Constants: {tint: 1}", "found '1', but 'tint' is float3 and needs a list of 3"),
        ("Constants: {tint: [1, 2, red]}", "found 'red', expected a number"),
        ("Constants: {m: [[1, 2], [3]]}", "'m' is float2x2 and needs 2 rows of 2 values"),
        ("Constants: {taps: [1, 2, 3]}", "'taps' is float[2] and needs a list of up to 2"),
        ("Constants: {sun: [1]}", "'sun' is Light and needs a mapping"),
        ("Constants: {sun: {colour: 1}}", "'sun' has no member 'colour'; did you mean 'color'?"),
        ("Constants: {sun: {color: {}}}", "found a mapping, but 'sun.color' is float3"),
        ("Constants: {sun: {kind: 8}}", "expected an integer from 0 to 7"),
        ("Constants: [radius]", "found a list, expected a mapping"),
        ('Constants: {"a\\nb": 1}', r"no constant 'a\0Ab'"),
        ("Bindings: {Ou: Out}", "has no resource 'Ou'"),
        ("Bindings: {Out: out}", "no buffer is named 'out'; did you mean 'Out'?"),
        ("Bindings: {Out: {Nam: Out}}", "'Name' is missing"),
        ("Bindings: {Out: [Out, Out]}", "reaches element 1, but the shader's 'Out' has 1"),
    ],
)
def test_a_wrong_name_or_shape_is_an_error(project: Project, text: str, message: str) -> None:
    members = "uint radius; float3 tint; float2x2 m; Light sun; float taps[2];"
    shader = reading(project, f"cbuffer C {{ {members} }}", ["radius"])
    assert message in project.messages(ERROR, OUT % 1 + text, shader)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Constants: {a: 1}", "Constants lack 'b', which a.dxil reads as 0"),
        ("Constants: {b: 1, b: 2}", "'b' is given twice"),
        ("Constants: {b: 1}\nBindings: {C: Out}", "'b' is ignored, since 'C' is bound to a buffer"),
    ],
)
def test_a_missing_or_idle_constant_is_a_warning(project: Project, text: str, message: str) -> None:
    shader = reading(project, "cbuffer C { float a, b; }", ["b"])
    assert message in project.messages(MISMATCH, OUT % 1 + text, shader)


def test_a_missing_constant_buffer_is_a_warning(either: Project) -> None:
    shader = reading(either, "ConstantBuffer<Light> c;", ["c.turn._22"])
    assert "Constants lack 'c'" in either.messages(MISMATCH, OUT % 1, shader)


TWO = """
Buffers:
  - {Name: Out, Format: Float32, Size: 1}
  - {Name: One, Format: Float32, Data: [1]}
  - {Name: Two, Format: Float32, Data: [2]}
  - {Name: Both, Format: Float32, ArraySize: 2, Data: [[3], [4]]}
"""


@pytest.mark.parametrize(
    ("bindings", "expected"),
    [("[One, Two]", 12), ("{1: One, 0: {Name: Two}}", 21), ("Both", 34), ("Two", 22)],
)
def test_an_array_of_resources(either: Project, bindings: str, expected: int) -> None:
    shader = reading(
        either, "Buffer<float> In[] : register(t3, space1);", ["In[0][0] * 10 + In[1][0]"]
    )
    assert either.data(TWO + f"Bindings: {{In: {bindings}}}", shader)["Out"] == [expected]


@pytest.mark.parametrize(("bindings", "expected"), [("{7: Two, 1: One}", 12), ("Two", 22)])
def test_the_descriptor_heap(project: Project, bindings: str, expected: int) -> None:
    declarations = "float at(uint i) { Buffer<float> b = ResourceDescriptorHeap[i]; return b[0]; }"
    shader = reading(project, declarations, ["at(1) * 10 + at(7)"])
    text = TWO + f"Bindings: {{ResourceDescriptorHeap: {bindings}}}"
    assert project.data(text, shader)["Out"] == [expected]


def test_a_resource_that_is_not_bound_is_named(project: Project) -> None:
    shader = reading(project, "Buffer<float> In;", ["In[0]"])
    assert "t0, space0 is the shader's 'In'" in project.messages(ERROR, OUT % 1, shader)


def test_a_pipeline_that_binds_by_register_gets_no_namesake(project: Project) -> None:
    text = OUT % 1 + "DescriptorSets: []"
    assert "nothing is bound" in project.messages(ERROR, text, reading(project, "", ["1"]))


def test_a_stripped_resource_is_named_for_its_register(either: Project) -> None:
    declarations = "cbuffer C : register(b2, space1) { float a; }"
    shader = reading(either, declarations, ["a"], "-Qstrip_reflect")
    assert either.data(TWO + "Bindings: {u0: Out, b2_space1: Two}", shader)["Out"] == [2]


@pytest.mark.parametrize(
    ("declaration", "buffer", "status", "message"),
    [
        ("Buffer<uint>", "Format: R8_UNORM, Size: 1", ERROR, "holds uint, but the format of 'In'"),
        ("Texture1D<float>", "Format: R8_UNORM, Size: 1", ERROR, "needs a Size such as [64, 64]"),
        ("StructuredBuffer<float3>", "Format: Float32, Size: 4", MISMATCH, "has 12 bytes"),
    ],
)
def test_a_buffer_must_fit_its_resource(
    project: Project, declaration: str, buffer: str, status: int, message: str
) -> None:
    shader = reading(project, f"{declaration} In;", ["In[0].x"])
    assert message in project.messages(status, TWO + f"  - {{Name: In, {buffer}}}", shader)


EVERYTHING = """
struct Item { float3 at; uint16_t id; };
Light lights[40]; float4x4 view; bool on; Texture2D<float4> maps[]: register(t0, space1);
ConstantBuffer<Base> bases[2]; tbuffer T { float table[4]; }
StructuredBuffer<Item> items; ByteAddressBuffer raw; AppendStructuredBuffer<uint2> list;
TextureCube sky; Texture3D<int> volume; Texture1DArray<uint3> rows; Texture2DMS<float> samples;
RWTexture2D<unorm float4> targets[] : register(u0, space1);
RWTexture2D<uint64_t> wide; RaytracingAccelerationStructure scene;
SamplerState smooth; SamplerComparisonState shadow; Texture2D<float> depth;
float everything() {
    RayQuery<0> query; query.TraceRayInline(scene, 0, 1, (RayDesc)0); query.Proceed();
    Texture2D<float> heaped = ResourceDescriptorHeap[raw.Load(0) + 9];
    SamplerState other = SamplerDescriptorHeap[2];
    list.Append(1); targets[8][uint2(0, 0)] = 1; InterlockedMax(wide[uint2(0, 0)], 1);
    return lights[3].x + view._12 + on + maps[5][uint2(0, 0)].x + bases[1].x + table[2]
        + items[0].id + sky.SampleLevel(smooth, 1, 0).x + volume[uint3(0, 0, 0)]
        + samples.Load(0, 0) + depth.SampleCmpLevelZero(shadow, 0, 0) + query.CommittedStatus()
        + rows[uint2(0, 0)].z + heaped.SampleLevel(other, 0, 0);
}
"""
STAGES = {
    "vs_6_0": "float4 main(float3 p : POSITION, uint2 m[2] : M, uint i : SV_VertexID,"
    "out int k : K) : SV_Position { k = m[1].y + i; return p.xyzz; }",
    "ps_6_0": "Texture2D T; SamplerState S; float4 main(float4 p : SV_Position, float2 uv : UV,"
    "out float z : SV_Depth) : SV_Target { z = p.x; return T.Sample(S, uv); }",
}


@pytest.mark.parametrize("options", [[], ["-Qstrip_reflect"]])
def test_a_printed_pipeline_runs_as_it_stands(either: Project, options: list[str]) -> None:
    shaders = [reading(either, EVERYTHING, ["everything()"], "-enable-16bit-types", *options)]
    shaders += [
        either.compile(text, "-T", to, *options, name=f"a #{to}") for to, text in STAGES.items()
    ]
    text = either.runner("--init", *shaders).stdout
    assert [each["Shader"] for each in yaml.safe_load(text)["Passes"]] == shaders
    assert either.data(text) == either.data(text, *shaders)


def test_a_printed_pipeline_shows_the_form_of_each_name(project: Project) -> None:
    declarations = """uint radius; float2x2 turn; Texture2D<float2> In; SamplerState Fixed;
        [RootSignature("CBV(b0), DescriptorTable(SRV(t0), UAV(u0)), StaticSampler(s0)")]"""
    shader = reading(project, declarations, ["In.SampleLevel(Fixed, 0, radius).x"])
    assert yaml.safe_load(project.runner("--init", shader).stdout) == {
        "Buffers": [
            {"Name": "In", "Format": "R32G32_FLOAT", "Size": [16, 16]},
            {"Name": "Out", "Format": "Float32", "Size": 64},
        ],
        "Passes": [
            {
                "Shader": "a.dxil",
                "Bindings": {"In": "In", "Out": "Out"},
                "Constants": {"radius": 0, "turn": [[0, 0], [0, 0]]},
                "Groups": [1, 1, 1],
            }
        ],
    }


def test_a_printed_pipeline_has_room_for_a_group(project: Project) -> None:
    shader = project.compile("""RWBuffer<uint> B; RWTexture2D<uint> T; [numthreads(32, 20, 1)]
        void main(uint i : SV_GroupIndex, uint2 id : SV_GroupThreadID) { B[i] = T[id] = i; }""")
    data = project.data(project.runner("--init", shader).stdout)
    assert data["B"] == data["T"] == list(range(640))
