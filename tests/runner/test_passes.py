"""Several passes over the same buffers, and where their containers are found."""

import itertools
import random
import struct

import pytest

from runner.shaders import ERROR, MISMATCH, Project

SCAN = """
RWStructuredBuffer<uint> Values, Totals;
groupshared uint sums[64];

[numthreads(64, 1, 1)]
void scan(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex, uint group : SV_GroupID) {
    uint sum = Values[id];
    for (uint step = 1; step < 64; step *= 2) {
        sums[lane] = sum;
        GroupMemoryBarrierWithGroupSync();
        if (lane >= step) sum += sums[lane - step];
        GroupMemoryBarrierWithGroupSync();
    }
    Values[id] = sum;
    if (lane == 63) Totals[group] = sum;
}

[numthreads(64, 1, 1)]
void add(uint id : SV_DispatchThreadID, uint group : SV_GroupID) {
    if (group > 0) Values[id] += Totals[group - 1];
}
"""
COUNTER = "Buffers: [{Name: N, Format: UInt32, Data: [1]}]\n"


def compile_step(project: Project, name: str = "a", body: str = "N[0] = N[0] * 10 + digit;") -> str:
    return project.kernel("RWBuffer<uint> N; uint digit;", body, name=name)


def test_a_prefix_sum_takes_three_passes(project: Project) -> None:
    values = random.Random(1).choices(range(1000), k=4096)
    (project.folder / "values.bin").write_bytes(struct.pack("<4096I", *values))
    for entry in "scan", "add":
        project.compile(SCAN, "-E", entry, name=entry)
    project.data("""
        Buffers:
          - {Name: Values, Format: UInt32, File: values.bin, Save: sums.bin}
          - {Name: Totals, Format: UInt32, Size: 64}
          - {Name: Total, Format: UInt32, Size: 1}
        Passes:
          - {Shader: scan.dxil, Threads: Values}
          - {Shader: scan.dxil, Bindings: {Values: Totals, Totals: Total}}
          - {Shader: add.dxil, Groups: 64}
    """)
    sums = struct.unpack("<4096I", (project.folder / "sums.bin").read_bytes())
    assert list(sums) == list(itertools.accumulate(values))


def test_passes_repeat_in_order_with_their_own_constants(project: Project) -> None:
    passes = """
Constants: {digit: 9}
Passes:
  - {Constants: {digit: 2}, Repeat: 2}
  - Repeat: 2
    Passes: [{Constants: {digit: 3}}, {}]
"""
    assert project.data(COUNTER + passes, compile_step(project))["N"] == [1223939]


def test_a_texture_is_written_and_then_sampled(project: Project) -> None:
    project.kernel("RWTexture2D<unorm float> T;", "T[id.xy] = id.x * 0.301;", name="write")
    project.kernel(
        "Texture2D<float> T; SamplerState S; RWBuffer<float> Out;",
        "Out[0] = T.SampleLevel(S, 0.5, 0) * 255;",
        name="sample",
    )
    data = project.data("""
        Buffers:
          - {Name: T, Format: R8_UNORM, Size: [2, 1]}
          - {Name: Out, Format: Float32, Size: 1}
        Samplers: [{Name: S}]
        Passes: [{Shader: write.dxil, Threads: T}, {Shader: sample.dxil}]
    """)
    assert data["Out"] == [77 / 2]


def test_each_level_of_a_texture_can_be_bound(project: Project) -> None:
    shader = project.kernel(
        "Texture2D<uint> Fine; RWTexture2D<uint> Coarse;",
        "for (uint i = 0; i < 4; i++) Coarse[id.xy] += Fine[2 * id.xy + uint2(i % 2, i / 2)];",
    )
    text = """
        Buffers: [{Name: T, Format: R32_UINT, Size: [4, 4], MipLevels: 3, FillValue: 1}]
        Passes:
          - {Bindings: {Fine: T, Coarse: {Name: T, MipLevel: 1}}, Threads: [2, 2]}
          - {Bindings: {Fine: {Name: T, MipLevel: 1}, Coarse: {Name: T, MipLevel: 2}}}
    """
    assert project.data(text, shader)["T"] == [1] * 16 + [5] * 4 + [21]


def test_a_counter_lasts_from_pass_to_pass(project: Project) -> None:
    shader = project.kernel("AppendStructuredBuffer<uint> List; uint item;", "List.Append(item);")
    text = """
        Buffers: [{Name: List, Format: UInt32, Size: 5, Counter: 1}]
        Passes: [{Constants: {item: 7}, Repeat: 2}, {Constants: {item: 8}}]
        Results: [{Actual: List, Counter: %d}]
    """
    assert project.data(text % 4, shader)["List"] == [0, 7, 7, 8, 0]
    assert "the counter of List is 4, expected 3" in project.messages(MISMATCH, text % 3, shader)


def test_an_earlier_pass_can_give_the_group_count(project: Project) -> None:
    project.kernel("RWBuffer<uint> Args; uint x;", "Args[1] = x;", name="plan")
    project.kernel("RWBuffer<uint> N;", "InterlockedAdd(N[0], 1);", name="count")
    text = """
        Buffers:
          - {Name: Args, Format: UInt32, Data: [0, 0, 2, 1]}
          - {Name: N, Format: UInt32, Size: 1}
        Passes:
          - {Shader: plan.dxil, Constants: {x: %d}}
          - {Shader: count.dxil, Indirect: {Name: Args, Offset: 4}}
    """
    assert project.data(text % 3)["N"] == [6]
    assert "asks for 70000 groups along x" in project.messages(ERROR, text % 70000)


def test_a_draw_can_follow_a_dispatch(project: Project) -> None:
    compile_step(project)
    project.compile(
        "Buffer<uint> N; float4 main() : SV_Target { return N[0] / 25.5; }",
        "-T",
        "ps_6_0",
        name="b",
    )
    data = project.data("""
        Buffers:
          - {Name: N, Format: UInt32, Data: [1]}
          - {Name: Color, Format: R8_UNORM, Size: [2, 2]}
        Passes:
          - {Shader: a.dxil, Constants: {digit: 0}}
          - Shader: b.dxil
            Draw: {Width: 2, Height: 2, Outputs: [{Semantic: SV_Target, Name: Color}]}
    """)
    assert data["Color"] == pytest.approx([100 / 255] * 4, abs=1e-6)


@pytest.mark.parametrize(
    ("arguments", "digit"),
    [
        ([], 1),
        (["--shaders", "none", "--shaders", "built"], 2),
        (["--shaders", "built", "given/a.dxil"], 3),
    ],
)
def test_where_a_container_is_found(project: Project, arguments: list[str], digit: int) -> None:
    for number, folder in enumerate(("source", "built", "given"), 1):
        compile_step(project, f"{folder}/a", f"N[0] = {number};")
    text = COUNTER + f"Shader: a.dxil\nResults: [{{Actual: N, Expected: [{digit}]}}]"
    (project.folder / "source/p.yaml").write_text(text)
    project.runner("--strict", "source/p.yaml", *arguments)


def test_a_warning_names_its_pass_once(project: Project) -> None:
    shader = project.kernel("RWBuffer<uint> N; groupshared uint g[4];", "N[0] = g[N[0] % 4];")
    messages = project.messages(MISMATCH, COUNTER + "Passes:\n  - Repeat: 3", shader)
    assert len(messages.splitlines()) == 2
    assert "p.yaml:3:5: note: in pass 1, which runs a.dxil" in messages


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Passes: []", "found no passes"),
        ("Passes: &p [{Passes: *p}]", "nest more than 8 deep"),
        ("Passes: [{Repeat: 9999, Passes: [{Repeat: 9999}]}]", "may run at most"),
        ("Passes: [{Shader: b.dxil}]", ":2:19: error: 'b.dxil' is not on the command line"),
        ("Passes: [{Shader: other.dxil}]", "a.dxil: error: no pass of p.yaml has a Shader"),
        ("Passes: [{Group: 2}]", "found 'Group', expected one of"),
        ("Groups: 2\nPasses: [{}]", "found 'Groups', expected one of"),
        ("Groups: 2\nThreads: 2", "'Threads' cannot stand beside 'Groups'"),
        ("Groups: [1, 2, 3, 4]", "found 4 items, expected 1 to 3"),
        ("Threads: 65536", "needs 65536 groups along x"),
        ("Threads: M", "no buffer is named 'M'"),
        ("Indirect: N", "'N' has no three whole words at byte 0"),
    ],
)
def test_a_bad_pass_is_an_error(project: Project, text: str, message: str) -> None:
    project.kernel("", "", name="other")
    assert message in project.messages(ERROR, COUNTER + text, project.kernel("", ""))


def test_a_pass_needs_a_container(project: Project) -> None:
    assert "'Shader' is missing" in project.messages(ERROR, COUNTER)


def test_a_container_is_no_pipeline(project: Project) -> None:
    assert "found a container, expected a pipeline" in project.runner.refuses(
        project.kernel("", "")
    )
