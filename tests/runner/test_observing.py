"""--follow and --progress."""

import re

import pytest

from harness.tools import Program
from runner.shaders import ERROR, compile_shader, pipeline, save

DEBUG = "-Zi", "-Qembed_debug"
BODY = """\
uint seen = In[id + 2];
[branch] if (seen == 7)
    InterlockedAdd(Out[9], seen, seen);
else
    words[id % 4] = -seen;
GroupMemoryBarrierWithGroupSync();
Out[id] = seen + words[0];"""


def two_groups(program: Program) -> str:
    return save(program, pipeline(groups=2))


def followed(compiler: Program, runner: Program, thread: str, *options: str) -> list[str]:
    shader = compile_shader(compiler, BODY, *options, declarations="groupshared uint words[4];")
    return runner("--quiet", "--follow", thread, two_groups(runner), shader).stderr.splitlines()


@pytest.mark.parametrize(
    ("thread", "name", "steps"),
    [
        (
            "5,0,0",
            "thread (1, 0, 0) of group (1, 0, 0)",
            [
                "a.hlsl:5: note: loads 7 from element 7 of 'In'",
                "a.hlsl:6: note: branches to a.hlsl:7",
                "a.hlsl:7: note: does InterlockedAdd of 7 on element 9 of 'Out', which was 0",
                "a.hlsl:10: note: waits for its group at a barrier",
                "a.hlsl:11: note: loads -6 (0xFFFFFFFA) from element 0 of group-shared 'words'",
                "a.hlsl:11: note: stores -6 (0xFFFFFFFA) to element 5 of 'Out'",
            ],
        ),
        (
            "3,0,0",
            "thread (3, 0, 0) of group (0, 0, 0)",
            [
                "a.hlsl:5: note: loads 5 from element 5 of 'In'",
                "a.hlsl:6: note: branches to a.hlsl:9",
                "a.hlsl:9: note: stores -5 (0xFFFFFFFB) to element 3 of group-shared 'words'",
                "a.hlsl:10: note: waits for its group at a barrier",
                "a.hlsl:11: note: loads -2 (0xFFFFFFFE) from element 0 of group-shared 'words'",
                "a.hlsl:11: note: stores 3 to element 3 of 'Out'",
            ],
        ),
    ],
)
def test_only_the_thread_is_followed(
    hlslc: Program, hlslc_run: Program, thread: str, name: str, steps: list[str]
) -> None:
    first, *middle, last = followed(hlslc, hlslc_run, thread, *DEBUG)
    assert (first, middle) == (f"a.dxil: note: following {name}", steps)
    assert last.endswith("note: ends")


def test_following_without_lines_says_how_to_get_them(hlslc: Program, hlslc_run: Program) -> None:
    lines = followed(hlslc, hlslc_run, "0,0,0")
    assert "compile with -Zi -Qembed_debug" in lines[0]
    assert lines[1] == "a.dxil: note: loads 2 from element 2 of 'In'"


def test_a_thread_outside_the_dispatch_does_not_run(hlslc: Program, hlslc_run: Program) -> None:
    assert followed(hlslc, hlslc_run, "8,0,0", *DEBUG) == [
        "a.dxil: note: thread (0, 0, 0) of group (2, 0, 0) does not run"
    ]


@pytest.mark.parametrize("thread", ["", "x", "1,,2", "1,2,3,4", "-1", "4294967296"])
def test_a_bad_thread_is_refused(hlslc: Program, hlslc_run: Program, thread: str) -> None:
    files = two_groups(hlslc), compile_shader(hlslc, "Out[id] = 1;")
    assert hlslc_run.run("--follow", thread, *files).returncode == ERROR


def test_a_pixel_is_followed(hlslc: Program, hlslc_run: Program) -> None:
    (hlslc.cwd / "a.hlsl").write_text(
        "float main(float4 at : SV_Position) : SV_Target {\nclip(1 - at.x);\nreturn at.y; }\n"
    )
    hlslc("-T", "ps_6_0", *DEBUG, "a.hlsl", "-Fo", "a.dxil")
    drawn = save(hlslc, pipeline() | {"Draw": {"Width": 2, "Height": 2}})
    kept, dropped = (hlslc_run("--follow", at, drawn, "a.dxil").stderr for at in ("0,1", "1,1"))
    assert "a.hlsl:3: note: stores 1.5 to SV_Target0.x" in kept
    assert "discards" not in kept
    assert "a.hlsl:2: note: discards its pixel" in dropped


def test_progress_rises_and_goes_to_standard_error(hlslc: Program, hlslc_run: Program) -> None:
    shader = compile_shader(hlslc, "for (uint i = 0; i < In[1] << 19; i++) Out[id] ^= i;")
    done = hlslc_run("--quiet", "--progress", "0", two_groups(hlslc), shader)
    shown = re.findall(r"^a.dxil: (\d+)% done, at step \d+ of group (\d) of 2$", done.stderr, re.M)
    assert len(shown) == len(done.stderr.splitlines())
    assert shown == sorted(shown)
    assert set(shown) == {("0", "1"), ("50", "2")}
    assert done.stdout == ""
