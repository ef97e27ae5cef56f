"""Groups, waves and barriers, and the reports of what a GPU hides."""

import pytest

from harness.tools import Program
from harness.words import out_words
from runner.shaders import compile_shader, pipeline, save

SHARED = "groupshared uint shared_words[64];"


@pytest.mark.parametrize(
    ("options", "attribute", "size"),
    [([], "", 32), (["--wave-size", "8"], "", 8), (["--wave-size", "8"], "[WaveSize(16)]", 16)],
)
def test_wave_size(
    hlslc: Program, hlslc_run: Program, options: list[str], attribute: str, size: int
) -> None:
    body = "Out[id] = WaveGetLaneCount() * 100 + WaveActiveCountBits(true);"
    shader = compile_shader(hlslc, body, declarations=attribute, threads=64)
    assert set(out_words(hlslc_run(*options, save(hlslc, pipeline()), shader).stdout)) == {
        size * 101
    }


@pytest.mark.parametrize("level", ["-Od", "-O3"])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        # Lanes part at a branch and meet after it.
        (
            "if (id & 1) Out[id] = WaveActiveSum(id); Out[id] += WaveActiveSum(10);",
            [40, 44, 40, 44],
        ),
        # Lanes that continue early wait for the rest of their iteration.
        (
            "for (uint i = 0; i < In[2]; i++) { Out[id] += WaveActiveSum(1); if (id == i) continue;"
            " Out[id] += WaveActiveSum(10); }",
            [38, 38, 68, 68],
        ),
        # An operation before a break sees only the lanes that break in that iteration.
        (
            "for (;;) if (WaveReadLaneFirst(id / 2) == id / 2)"
            " { Out[id] = WaveActiveSum(id); break; }",
            [1, 1, 5, 5],
        ),
        # Two values that swap in a loop.
        (
            "uint a = 1, b = 2; for (uint i = 0; i < id; i++) { uint t = a; a = b; b = t;"
            " } Out[id] = a * 10 + b;",
            [12, 21, 12, 21],
        ),
        # Only a mad that is not precise is fused, and 4097 * 4097 needs 25 bits.
        ("float a = In[1] * 4097; Out[id] = mad(a, a, -16785408.0);", [1] * 4),
        ("float a = In[1] * 4097; precise float r = mad(a, a, -16785408.0); Out[id] = r;", [0] * 4),
    ],
)
def test_values(
    hlslc: Program, hlslc_run: Program, level: str, body: str, expected: list[int]
) -> None:
    done = hlslc_run("--strict", save(hlslc, pipeline()), compile_shader(hlslc, body, level))
    assert out_words(done.stdout)[:5] == [*expected, 0]


def test_outside_a_buffer_a_read_gives_zero_and_a_write_does_nothing(
    hlslc: Program, hlslc_run: Program
) -> None:
    shader = compile_shader(hlslc, "Out[id] = In[62 + id] + 1; Out[64 + id] = 9;")
    assert out_words(hlslc_run(save(hlslc, pipeline()), shader).stdout) == [63, 64, 1, 1] + [0] * 60


def test_a_barrier_holds_back_every_wave_of_each_group(hlslc: Program, hlslc_run: Program) -> None:
    body = """
        shared_words[id % 32] = id;
        GroupMemoryBarrierWithGroupSync();
        Out[id] = shared_words[31 - id % 32];
    """
    description = pipeline(groups=2)
    shader = compile_shader(hlslc, body, declarations=SHARED, threads=32)
    done = hlslc_run("--strict", "--wave-size", "4", save(hlslc, description), shader)
    assert out_words(done.stdout) == [*range(31, -1, -1), *range(63, 31, -1)]


HAZARDS = [
    (
        "if (id < In[2]) GroupMemoryBarrierWithGroupSync(); Out[id] = 1;",
        "a barrier that only part of its group reaches",
    ),
    (
        "shared_words[id] = 1; Out[id] = shared_words[id + In[1]];",
        "reads element 4 of group-shared 'shared_words', which was never written",
    ),
    (
        "shared_words[id + In[61]] = 1; Out[id] = shared_words[In[61]];",
        "writes element 64 of group-shared 'shared_words', which has only 64",
    ),
    (
        "uint local[40] = (uint[40])0; local[In[id]] = id; Out[id] = local[id + 37];",
        "thread (3, 0, 0) of group (0, 0, 0) reads element 40 of",
    ),
]


@pytest.mark.parametrize(("body", "message"), HAZARDS)
def test_a_hazard_is_a_warning_unless_strict(
    hlslc: Program, hlslc_run: Program, body: str, message: str
) -> None:
    files = save(hlslc, pipeline()), compile_shader(hlslc, body, declarations=SHARED)
    warnings = hlslc_run(*files).stderr
    assert warnings.startswith("a.dxil: warning: ")
    assert message in warnings
    assert message in hlslc_run.refuses("--strict", *files)


@pytest.mark.parametrize("body", [body for body, _ in HAZARDS])
def test_debug_information_gives_a_hazard_its_line(
    hlslc: Program, hlslc_run: Program, body: str
) -> None:
    shader = compile_shader(hlslc, body, "-Zi", "-Qembed_debug", declarations=SHARED)
    assert hlslc_run(save(hlslc, pipeline()), shader).stderr.startswith("a.hlsl:5: warning: ")


def test_an_endless_loop_ends_at_the_step_limit(hlslc: Program, hlslc_run: Program) -> None:
    shader = compile_shader(hlslc, "while (Out[1] == 0) Out[0]++;")
    messages = hlslc_run.refuses("--step-limit", "1000", save(hlslc, pipeline()), shader)
    assert "still running at the limit of 1000 steps" in messages


def test_a_table_that_spells_a_data_layout_is_left_alone(
    hlslc: Program, hlslc_run: Program
) -> None:
    """The loader changes these characters where they are the module's layout."""
    table = f"static const uint text[] = {{{', '.join(map(str, b'i8:32'))}}};"
    shader = compile_shader(
        hlslc, "Out[id] = text[id];", "-enable-16bit-types", declarations=table, threads=5
    )
    assert bytes(out_words(hlslc_run(save(hlslc, pipeline()), shader).stdout)[:5]) == b"i8:32"


def test_a_container_of_dxc_runs(dxc: Program, hlslc_run: Program) -> None:
    """With a function that is not inlined, and the vectors of shader model 6.9."""
    declarations = "[noinline] uint twice(uint x) { if (x > 2) return 0; return 2 * x; }"
    body = "uint4 v = uint4(In[1], In[2], In[3], id) * In[2]; Out[id] = twice(id) + v[id];"
    shader = compile_shader(dxc, body, "-T", "cs_6_9", declarations=declarations)
    assert out_words(hlslc_run(save(dxc, pipeline()), shader).stdout)[:4] == [2, 6, 10, 6]


def test_a_vector_is_cast_to_one_wider_number(dxc: Program, hlslc_run: Program) -> None:
    """That is how DXC takes an element of a vector that it has just stored."""
    body = "pairs[id] = uint2(id + 5, id + 1); Out[id] = pairs[id][0] * 10 + pairs[id][1];"
    shader = compile_shader(dxc, body, "-T", "cs_6_9", declarations="groupshared uint2 pairs[4];")
    assert "to i64" in dxc("-dumpbin", shader).stdout
    assert out_words(hlslc_run(save(dxc, pipeline()), shader).stdout)[:4] == [51, 62, 73, 84]


def test_a_vector_matches_in_all_its_elements(dxc: Program, hlslc_run: Program) -> None:
    """DXC makes one operation of it, where hlslc makes one for each element."""
    shader = compile_shader(dxc, "Out[id] = WaveMatch(uint3(1, id / 2, 1)).x;", "-T", "cs_6_9")
    assert out_words(hlslc_run(save(dxc, pipeline()), shader).stdout)[:4] == [3, 3, 12, 12]
