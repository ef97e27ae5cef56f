"""A job that takes over the declarations of an earlier one comes out as it would alone."""

import shlex
import shutil
from pathlib import Path

import pytest

from harness.samples import write_files
from harness.shader_test import Shader
from harness.tools import ROOT, Program

SPARED = "An earlier job had checked"
FILLER = "".join(f"uint filler{i}(uint x) {{ return x + {i}; }}\n" for i in range(50))
HEADER = f"""{FILLER}
RWStructuredBuffer<float4> Out;
cbuffer Early {{ float4 tint; }}
float scale;
namespace shapes {{ struct Box {{ float2 size; float area() {{ return size.x * size.y; }} }}; }}
template <typename T> T twice(T x) {{ return x + x; }}
float later(float x);
static float counter = twice(2.0);
#pragma pack_matrix(row_major)
"""
ENTRY = "[numthreads(1, 1, 1)] void main() {{ Out[0] = {}; }}\n"


def run_both_ways(hlslc: Program, folder: Path, jobs: list[str]) -> int:
    """Returns how many jobs of the batch were spared some tokens."""
    lines = [f"{job} -Fo @/{i}.dxil -Fe @/{i}.txt" for i, job in enumerate(jobs)]
    for line in lines:
        hlslc.run(*shlex.split(line.replace("@", "single")))
    write_files(folder, {"jobs": "\n".join(lines).replace("@", "batch")})
    done = hlslc.run("--batch", "jobs", "-j", "1", "-ftime-report")
    single, batch = (
        {path.name: path.read_bytes() for path in (folder / name).iterdir()}
        for name in ("single", "batch")
    )
    assert batch == single
    return done.stdout.count(SPARED)


def permutations(count: int) -> list[str]:
    return [f"-T cs_6_0 a.hlsl -D N={10**i}" for i in range(count)]


@pytest.mark.parametrize(
    "rest",
    [
        ENTRY.format("N * scale + tint + counter"),
        "float4x2 turn[N % 7];" + ENTRY.format("turn[0][1].x + scale"),
        "float later(float x) { return x * N; }" + ENTRY.format("later(scale)"),
        "namespace shapes { static Box b = {N, 2}; }" + ENTRY.format("shapes::b.area()"),
        "template <> int twice(int x) { return N; }" + ENTRY.format("twice(1) + twice(2u)"),
        "static const uint k = N; Buffer<float> Late;" + ENTRY.format("Late[k]"),
    ],
)
def test_permutations_go_on_from_the_header(hlslc: Program, tmp_path: Path, rest: str) -> None:
    write_files(tmp_path, {"h.hlsli": HEADER, "a.hlsl": f'#include "h.hlsli"\n{rest}'})
    assert run_both_ways(hlslc, tmp_path, permutations(5)) == 3
    assert len(list((tmp_path / "batch").glob("*.dxil"))) == 5


def test_entries_share_the_whole_file(hlslc: Program, tmp_path: Path) -> None:
    entries = "".join(ENTRY.format(i).replace("main", f"e{i}") for i in range(4))
    write_files(tmp_path, {"a.hlsl": HEADER + entries})
    jobs = [f"-T cs_6_0 a.hlsl -E {name}" for name in ("e0", "e1", "absent", "e2", "e3")]
    assert run_both_ways(hlslc, tmp_path, jobs) == 2


def test_files_of_any_length_share_an_include(hlslc: Program, tmp_path: Path) -> None:
    start = '#if N > 5\n#define LARGE\n#endif\n#include "h.hlsli"\n'
    files = {
        f"{i}.hlsl": start + ENTRY.format("+".join("scale" for _ in range(i + 1))) for i in range(4)
    }
    write_files(tmp_path, files | {"h.hlsli": "#define ONE 1\nstatic int one = ONE;" + HEADER})
    jobs = [f"-T cs_6_0 {i}.hlsl -D N={10**i}" for i in range(4)]
    assert run_both_ways(hlslc, tmp_path, jobs) == 2


def test_a_job_that_differs_early_starts_afresh(hlslc: Program, tmp_path: Path) -> None:
    source = "typedef T Number; static Number k = 2.5;" + HEADER + ENTRY.format("k * N")
    write_files(tmp_path, {"a.hlsl": source})
    options = ["-D T=float", "-D T=int", "-D T=half", "-D T=half -enable-16bit-types"]
    jobs = [f"-T cs_6_2 a.hlsl {option} -D N={n}" for option in options for n in range(5)]
    assert run_both_ways(hlslc, tmp_path, jobs) > len(options)


WARNS = "float2 narrow(float4 v) { return v; }\n"
MISTAKES = {
    "warnings": (WARNS, "#warning here\n" + WARNS.replace("narrow", "again")),
    "more warnings than are shown": (
        "".join(WARNS.replace("w(", f"w{i}(") for i in range(1001)),
        "",
    ),
    "a warning, then bad syntax": (WARNS, "static int n = N +;"),
    "an error, then bad syntax": ("static int a = absent;", "static int n = N +;"),
    "a fatal error": ("void f() { " + "{" * 5000 + "}" * 5000 + " }", ""),
    "a brace too many": ("", "static int n = N; }"),
    "a semicolon within a declaration": ("float gain < int most = 1; int least = N; >;", ""),
    "a diagnostic pragma": (
        '#if N == 1000\n#pragma dxc diagnostic ignored "-Wconversion"\n#endif\n' + WARNS,
        "",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_messages_are_those_of_single_runs(hlslc: Program, tmp_path: Path, name: str) -> None:
    shared, own = MISTAKES[name]
    write_files(tmp_path, {"a.hlsl": f"{HEADER}{shared}\n{own}\n{ENTRY.format('N')}"})
    run_both_ways(hlslc, tmp_path, permutations(5))
    assert (tmp_path / "batch/4.txt").read_text(encoding="utf-8")


def test_the_cases_come_out_alike(hlslc: Program, tmp_path: Path) -> None:
    shutil.copytree(ROOT / "tests/cases", tmp_path / "cases")
    shaders = [Shader(path) for path in sorted((tmp_path / "cases").glob("*.hlsl"))][::4]
    jobs = []
    for shader in shaders:
        shader.path.write_text(f"{shader.text}\n{FILLER}static int last = LAST;", encoding="utf-8")
        arguments = shader.directives("ARGS")[0]
        jobs += [f"{arguments} cases/{shader.path.name} -D LAST={n}" for n in range(5)]
    assert run_both_ways(hlslc, tmp_path, jobs) > len(shaders)
