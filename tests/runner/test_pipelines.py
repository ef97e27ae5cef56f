"""Pipeline files: what is printed, how Results are judged, and what is refused."""

from pathlib import Path

import pytest

from harness.tools import Program
from harness.words import out_words
from runner.shaders import ERROR, MISMATCH, Mapping, bound, compile_shader, pipeline, save


def test_buffers_are_printed_as_the_offloader_prints_them(
    hlslc: Program, hlslc_run: Program
) -> None:
    description = pipeline()
    description["Buffers"] = [
        {"Name": "In", "Format": "Float32", "Stride": 4, "Data": [0.5, "-inf"]},
        {"Name": "Out", "Format": "Hex32", "ArraySize": 2, "FillSize": 4, "FillValue": 10},
        {"Name": 'a "name"\n', "Format": "Int16", "Data": [-1]},
    ]
    description["DescriptorSets"][0]["Resources"][1]["HasCounter"] = True
    shader = compile_shader(hlslc, "Out[0] = Out.IncrementCounter();")
    assert hlslc_run(save(hlslc, description), shader).stdout.splitlines() == [
        "---",
        "Buffers:",
        "  - Name:            In",
        "    Format:          Float32",
        "    Stride:          4",
        "    Data:            [ 0.5, -inf ]",
        "  - Name:            Out",
        "    Format:          Hex32",
        "    ArraySize:       2",
        "    Counters:        [ 4, 0 ]",
        "    Data:",
        "      - [ 0x3 ]",
        "      - [ 0xA ]",
        r'  - Name:            "a \x22name\x22\x0A"',
        "    Format:          Int16",
        "    Data:            [ -1 ]",
        "...",
    ]


def with_result(actual: list[float | str], expected: list[float | str], rule: Mapping) -> Mapping:
    description = pipeline()
    for name, data in ("Actual", actual), ("Expected", expected):
        description["Buffers"].append({"Name": name, "Format": "Float32", "Data": data})
    description["Results"] = [{"Result": "R", "Actual": "Actual", "Expected": "Expected", **rule}]
    return description


@pytest.mark.parametrize(
    ("actual", "expected", "rule", "holds"),
    [
        (1, 1, {"Rule": "BufferExact"}, True),
        ("-0", 0, {"Rule": "BufferExact"}, False),
        ("0x1.000004p0", 1, {"Rule": "BufferFloatULP", "ULPT": 2}, True),
        ("0x1.000006p0", 1, {"Rule": "BufferFloatULP", "ULPT": 2}, False),
        ("nan", "-nan", {"Rule": "BufferFloatULP", "ULPT": 0}, True),
        ("nan", 1, {"Rule": "BufferFloatEpsilon", "Epsilon": 9}, False),
        (1.25, 1, {"Rule": "BufferFloatEpsilon", "Epsilon": 0.5}, True),
        (1.75, 1, {"Rule": "BufferFloatEpsilon", "Epsilon": 0.5}, False),
        (0, 1e-40, {"Rule": "BufferFloatULP", "ULPT": 0}, True),
        (0, 1e-40, {"Rule": "BufferFloatULP", "ULPT": 0, "DenormMode": "Preserve"}, False),
        (0.001, 0, {"Rule": "BufferFloatULP", "ULPT": 0, "ZeroTolerance": 0.01}, True),
    ],
)
def test_rules(
    hlslc: Program,
    hlslc_run: Program,
    actual: float | str,
    expected: float | str,
    rule: Mapping,
    holds: bool,
) -> None:
    done = hlslc_run.run(
        save(hlslc, with_result([actual], [expected], rule)), compile_shader(hlslc, "")
    )
    assert done.returncode == (0 if holds else MISMATCH)


def test_a_mismatch_names_the_buffer_the_index_and_both_values(
    hlslc: Program, hlslc_run: Program
) -> None:
    description = with_result([1, 2, 3], [1, 2.5, 3], {"Rule": "BufferExact"})
    messages = hlslc_run.refuses(save(hlslc, description), compile_shader(hlslc, ""))
    assert "R does not hold: Actual[1] is 2 (0x40000000), expected 2.5 (0x40200000)" in messages


def test_buffers_of_two_sizes_do_not_match(hlslc: Program, hlslc_run: Program) -> None:
    description = with_result([1], [1, 2], {"Rule": "BufferExact"})
    messages = hlslc_run.refuses(save(hlslc, description), compile_shader(hlslc, ""))
    assert "has 1 x 4 bytes, expected 1 x 8" in messages


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("Buffers: [", "not YAML"),
        ("\nBuffers:\u00a0[]", ":2:9: error: found U+00A0 (no-break space)"),
        ("Buffers: [{Name: \u201cA\u201d}]", ":1:18: error: found U+201C"),
        ("[1]", ":1:1: error: found a list, expected a mapping"),
        ("Buffers: []\nResult: []", ":2:1: error: found 'Result', expected one of"),
        ("Buffers: [{Name: A, Format: Float8, Data: []}]", "found 'Float8'"),
        ("Buffers: [{Name: A, Format: Int16, Data: [70000]}]", "expected an integer from -32768"),
        ("Buffers: [{Name: A, Format: UInt32, Data: [1.5]}]", "found '1.5'"),
        ("Buffers: [{Name: A, Format: UInt32}]", "'Data' is missing"),
        ("Buffers: [{Name: A, Format: UInt32, FillSize: 4000000000}]", "at most"),
        (
            "Buffers: []\nDescriptorSets: [Resources: [{Name: B, Kind: Buffer, HeapIndex: 0}]]",
            "no buffer is named 'B'",
        ),
        ("Buffers:\n\t- Name: A", ":2:2: error: this line is indented with a tab"),
        ("Buffers: [{Name: 'caf\udce9'}]", ":1:22: error: found byte 0xE9"),
        ("Buffers: []\n\x1a", ":2:1: error: found U+001A"),
        pytest.param("Buffers: " + "[" * 200_000, ":1:74: error: brackets nest", id="deep"),
        ("Buffers: []\nDispatchParameters: {DispatchGroupCount: [2]}", "found 1 items, expected 3"),
        ("Buffers: []", "uses u0, space0, where nothing is bound"),
    ],
)
def test_a_bad_pipeline_is_an_error(
    hlslc: Program, hlslc_run: Program, text: str, message: str
) -> None:
    (hlslc.cwd / "bad.yaml").write_bytes(text.encode(errors="surrogateescape"))
    done = hlslc_run.run("bad.yaml", compile_shader(hlslc, "Out[id] = 1;"))
    assert done.returncode == ERROR
    assert message in done.stderr


OUT = "{Name: Out, Format: UInt32, Data: [1]}"
OTHER = "{Name: Other, Format: UInt32, Data: [7]}"


def with_buffers(buffers: str, *names: str) -> str:
    """Each of the names is bound to u0."""
    resources = [bound(name, "RWStructuredBuffer", 0) for name in names or ["Out"]]
    return f"Buffers: [{buffers}]\nDescriptorSets: [Resources: {resources}]\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_buffers(OUT) + "---\nResults: []", ":3:1: warning: the YAML document ends here"),
        (with_buffers(OUT) + "...\n]", ":3:4: warning: the YAML document ends here"),
        (with_buffers(OUT) + "Buffers: []", ":3:1: warning: 'Buffers' is given twice"),
        (with_buffers(OUT) + "RuntimeSettings: {Directx: {}}", "'Directx' is ignored"),
        (
            with_buffers(OUT) + "DispatchParameters: {DispatchGroupCount: [1, 1, 1, 2]}",
            "the items after the first 3 are ignored",
        ),
        (with_buffers(f"{OUT}, {OTHER.replace('Other', 'Out')}"), "the name 'Out' is given twice"),
        (with_buffers(f"{OUT}, {OTHER}", "Other", "Out"), "u0, space0 is bound twice"),
        (
            with_buffers("{Name: Out, Format: UInt32, FillSize: 4, FillValue: 1, Data: [7]}"),
            "Data is ignored beside FillSize",
        ),
        (
            with_buffers("{Name: Out, Format: UInt32, FillSize: 6, FillValue: 1}"),
            "FillSize counts bytes",
        ),
    ],
)
def test_what_is_ignored_is_a_warning_unless_strict(
    hlslc: Program, hlslc_run: Program, text: str, message: str
) -> None:
    (hlslc.cwd / "odd.yaml").write_text(text)
    files = "odd.yaml", compile_shader(hlslc, "Out[0] *= 5;", threads=1)
    done = hlslc_run(*files)
    assert message in done.stderr
    assert out_words(done.stdout) == [5]
    assert hlslc_run.run("--strict", *files).returncode == MISMATCH


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_read_as_people_save_it(
    hlslc: Program, hlslc_run: Program, encoding: str, line_end: str
) -> None:
    lines = [
        "Buffers: # caf\xe9's",
        "\t",
        "\t# [",
        "  - Name:\tOut",
        "    Format: Int32",
        "    Data: [1,,",
        "\t2]",
        "---",
    ]
    (hlslc.cwd / "saved.yaml").write_bytes(line_end.join(lines).encode(encoding))
    assert out_words(hlslc_run("saved.yaml", compile_shader(hlslc, "")).stdout) == [1, 2]


@pytest.mark.parametrize("damage", ["truncated", "changed", "no container"])
def test_a_damaged_container_is_an_error(hlslc: Program, hlslc_run: Program, damage: str) -> None:
    path = hlslc.cwd / compile_shader(hlslc, "Out[id] = 1;")
    whole = path.read_bytes()
    changed = whole[:-40] + bytes([whole[-40] ^ 1]) + whole[-39:]
    path.write_bytes({"truncated": whole[:-8], "changed": changed, "no container": b"text"}[damage])
    done = hlslc_run.run(save(hlslc, pipeline()), path)
    assert done.returncode == ERROR
    assert "not a usable container" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "found 0 files, expected a pipeline"),
        (["--compare", "a"], "found 1 files, expected 2"),
        (["--wave-size", "12", "a", "b"], "a power of two"),
        (["--step-limit", "many", "a", "b"], "found 'many'"),
        (["--fast", "a", "b"], "unknown option '--fast'"),
        (["a", "b"], "a: error: cannot read it"),
    ],
)
def test_a_bad_command_line_is_an_error(
    hlslc_run: Program, arguments: list[str], message: str
) -> None:
    assert message in hlslc_run.refuses(*arguments)


def test_output_that_cannot_be_written_is_an_error(hlslc_run: Program) -> None:
    shell = Program(Path("sh"), hlslc_run.cwd)
    assert "No space left" in shell.refuses(
        "-c", '"$@" --help >/dev/full', "sh", *hlslc_run.command
    )


def test_root_parameters_and_heap_slots_are_bound(hlslc: Program, hlslc_run: Program) -> None:
    signature = "RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED),"
    signature += "RootConstants(num32BitConstants=2, b3), UAV(u0)"
    shader = compile_shader(
        hlslc,
        "StructuredBuffer<uint> heap = ResourceDescriptorHeap[slot]; Out[id] = heap[id] + bias;",
        f'-DSIGNATURE="{signature}"',
        declarations="cbuffer C : register(b3) { uint slot, bias; }; [RootSignature(SIGNATURE)]",
    )
    description = pipeline()
    description["Buffers"].append({"Name": "Root", "Format": "UInt32", "Data": [5, 100]})
    description["DescriptorSets"][0]["Resources"] = [
        {"Name": "In", "Kind": "StructuredBuffer", "HeapIndex": 5}
    ]
    parameters = [
        {"Kind": "Constant", "Name": "Root"},
        {"Kind": "RootDescriptor", "Resource": {"Name": "Out", "Kind": "RWStructuredBuffer"}},
    ]
    description["RuntimeSettings"] = {"DirectX": {"RootParameters": parameters}}
    words = out_words(hlslc_run(save(hlslc, description), shader).stdout)
    assert words[:5] == [100, 101, 102, 103, 0]


@pytest.mark.parametrize(
    ("kind", "extent", "sampler", "expression", "expected"),
    [
        ("Texture2D", (4, 3, 1), {}, "T.Load(int3(1, 2, 0))", 90),
        ("Texture2D", (4, 3, 1), {}, "T.Load(int3(4, 0, 0))", 0),
        ("Texture2D", (4, 3, 1), {}, "T.SampleLevel(S, float2(0.25, 0.5), 0)", 45),
        ("Texture2D", (4, 3, 1), {"MagFilter": "Nearest"}, "T.SampleLevel(S, 0.3, 0)", 10),
        ("Texture2D", (4, 3, 1), {}, "T.SampleLevel(S, float2(1.125, 0.5), 0)", 70),
        (
            "Texture2D",
            (4, 3, 1),
            {"Address": "Repeat"},
            "T.SampleLevel(S, float2(1.125, 0.5), 0)",
            40,
        ),
        (
            "Texture2D",
            (4, 3, 1),
            {"Address": "Mirror"},
            "T.SampleLevel(S, float2(1.375, 0.5), 0)",
            60,
        ),
        ("Texture2D", (4, 3, 1), {"Address": "Border"}, "T.SampleLevel(S, float2(1, 0.5), 0)", 35),
        ("Texture2D", (4, 3, 1), {}, "dot(T.Gather(S, 0.3), float4(1, 10, 100, 1000))", 1540),
        ("Texture3D", (2, 2, 3), {}, "T.SampleLevel(S, 0.5, 0)", 55),
        ("Texture2DArray", (2, 2, 3), {}, "T.SampleLevel(S, float3(0.5, 0.5, 7), 0)", 95),
        ("TextureCubeArray", (1, 1, 12), {}, "T.SampleLevel(S, float4(0, -1, 0, 1), 0)", 90),
    ],
)
def test_textures(
    hlslc: Program,
    hlslc_run: Program,
    kind: str,
    extent: tuple[int, ...],
    sampler: Mapping,
    expression: str,
    expected: int,
) -> None:
    """Texel i holds 10 i."""
    description = pipeline()
    properties = dict(zip(("Width", "Height", "Depth"), extent, strict=True))
    texels = list(range(0, 120, 10))
    description["Buffers"].append(
        {"Name": "T", "Format": "Float32", "Data": texels, "OutputProps": properties}
    )
    description["Samplers"] = [{"Name": "S", **sampler}]
    description["DescriptorSets"][0]["Resources"] += [bound("T", kind, 1), bound("S", "Sampler", 0)]
    declarations = f"{kind}<float> T : register(t1); SamplerState S : register(s0);"
    shader = compile_shader(hlslc, f"Out[0] = round({expression});", declarations=declarations)
    assert out_words(hlslc_run(save(hlslc, description), shader).stdout)[0] == expected


@pytest.mark.parametrize(
    ("data_format", "element", "expected"),
    [("Int16", "int", [-32768, -5, 5, 32767]), ("UInt16", "uint", [65535, 65535, 5, 65535])],
)
def test_an_integer_is_clamped_to_its_texel(
    hlslc: Program, hlslc_run: Program, data_format: str, element: str, expected: list[int]
) -> None:
    description = pipeline()
    description["Buffers"][1] |= {"Format": data_format, "Channels": 4, "FillSize": 8}
    description["DescriptorSets"][0]["Resources"] = [bound("Out", "RWBuffer", 1)]
    declarations = f"RWBuffer<{element}4> Typed : register(u1);"
    shader = compile_shader(
        hlslc, "Typed[0] = int4(-70000, -5, 5, 70000);", declarations=declarations
    )
    assert out_words(hlslc_run(save(hlslc, description), shader).stdout) == expected


@pytest.mark.parametrize(("own_sampler", "expected"), [(False, 10), (True, 20)])
def test_a_static_sampler_serves_unless_the_pipeline_has_one(
    hlslc: Program, hlslc_run: Program, own_sampler: bool, expected: int
) -> None:
    """The static one wraps, and the pipeline's clamps."""
    description = pipeline()
    description["Samplers"] = [{"Name": "S"}]
    description["Buffers"].append(
        {"Name": "T", "Format": "Float32", "Data": [10, 20], "OutputProps": {"Width": 2}}
    )
    resources = description["DescriptorSets"][0]["Resources"]
    resources.append(bound("T", "Texture1D", 1))
    if own_sampler:
        resources.append(bound("S", "Sampler", 0))
    declarations = """Texture1D<float> T : register(t1); SamplerState S : register(s0);
        [RootSignature("DescriptorTable(UAV(u0), SRV(t1)), StaticSampler(s0)")]"""
    shader = compile_shader(hlslc, "Out[0] = T.SampleLevel(S, 1.25, 0);", declarations=declarations)
    assert out_words(hlslc_run("--strict", save(hlslc, description), shader).stdout)[0] == expected


def test_a_ray_query_finds_the_nearest_triangle(hlslc: Program, hlslc_run: Program) -> None:
    description = pipeline()
    corners = [-1, -1, 0, 0, 1, 0, 1, -1, 0]
    description["Buffers"].append({"Name": "Corners", "Format": "Float32", "Data": corners})
    instances = [
        {"BLAS": "B", "InstanceID": z * 10, "Transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, z]}
        for z in (5, 3, 4)
    ]
    description["AccelerationStructures"] = {
        "BLAS": [{"Name": "B", "Triangles": [{"VertexBuffer": "Corners", "VertexCount": 3}]}],
        "TLAS": [{"Name": "Scene", "Instances": instances}],
    }
    description["DescriptorSets"][0]["Resources"].append(bound("Scene", "AccelerationStructure", 1))
    body = """
        RayDesc ray = {float3(id, 0, 0), 0, float3(0, 0, 1), 9};
        RayQuery<RAY_FLAG_NONE> query;
        query.TraceRayInline(Scene, 0, 0xff, ray);
        query.Proceed();
        Out[id] = query.CommittedRayT();
        if (query.CommittedStatus())
            Out[id] += query.CommittedInstanceID();
    """
    shader = compile_shader(
        hlslc, body, declarations="RaytracingAccelerationStructure Scene : register(t1);"
    )
    assert out_words(hlslc_run(save(hlslc, description), shader).stdout)[:2] == [33, 9]


def test_a_scene_in_place_of_a_texture_reads_as_empty(hlslc: Program, hlslc_run: Program) -> None:
    description = pipeline()
    description["Samplers"] = [{"Name": "S", "MipFilter": "Linear"}]
    description["AccelerationStructures"] = {"TLAS": [{"Name": "Scene", "Instances": []}]}
    description["DescriptorSets"][0]["Resources"] += [
        bound("Scene", "AccelerationStructure", 1),
        bound("S", "Sampler", 0),
    ]
    declarations = "Texture2D<float> T : register(t1); SamplerState S : register(s0);"
    shader = compile_shader(
        hlslc, "Out[0] = T.SampleLevel(S, 0, 0) + 3;", declarations=declarations
    )
    done = hlslc_run(save(hlslc, description), shader)
    assert "warning: t1, space0 is an acceleration structure only in the pipeline" in done.stderr
    assert out_words(done.stdout)[0] == 3
