"""-fsyntax-only, which gives the messages and nothing else."""

from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, TRUNCATES, names_in, write_files
from harness.tools import Program

RECURSIVE = "void again() { again(); }\n"
OTHER_STAGES = """
GlobalRootSignature signature = {"UAV(u0)"};
[shader("raygeneration")] void rays() {}
[shader("node")] [NodeLaunch("thread")] void node(ThreadNodeInputRecord<uint> record) {}
"""


def check(hlslc: Program, source: str, *args: str) -> tuple[int, str]:
    write_files(hlslc.cwd, {"a.hlsl": source})
    done = hlslc.run("-fsyntax-only", "a.hlsl", *args)
    assert done.stdout == ""
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("source", "args"),
    [
        ("", ""),
        ("#pragma once\nfloat twice(float x) { return 2 * x; }", ""),
        ("float twice(float x) { return 2 * x; }", "-T ps_6_0"),
        ("float4 main() : SV_Target { return 0; }", ""),
        ("vector<float, 8> v() { return 0; }", ""),
        ("float16_t h;", "-enable-16bit-types"),
        (RECURSIVE, ""),
        ('[outputtopology("triangle")] [numthreads(1, 1, 1)] void main() {}', "-T ms_6_5"),
        (OTHER_STAGES, ""),
        (OTHER_STAGES, "-T lib_6_8"),
        (OTHER_STAGES, "-T lib_6_8 -exports rays"),
        (EMPTY, "-T cs_6_0 -spirv"),
        ('#define RS "UAV(u0)"', "-T rootsig_1_1 -E RS"),
    ],
)
def test_right_source_passes_in_silence(hlslc: Program, source: str, args: str) -> None:
    assert check(hlslc, source, *args.split()) == (0, "")


@pytest.mark.parametrize(
    ("source", "args", "message"),
    [
        ("float f() { return missing; }", "", "1:20: error: use of undeclared identifier"),
        ("float f() { return 1 }", "", "error: expected ';'"),
        ("void f() { vector<float, 8> v; }", "-T cs_6_0", "must be from 1 to 4"),
        (RECURSIVE + "void main() { again(); }", "", "recursion is not allowed"),
        (RECURSIVE + "[numthreads(1, 1, 1)] void k() { again(); }", "", "recursion"),
        ("void main() {}", "-T cs_6_0", "needs a [numthreads]"),
        (EMPTY, "-E other", "missing definition of the entry point"),
        ('[RootSignature("UAV(x0)")]' + EMPTY, "-T cs_6_0", "in the root signature"),
        ('#define RS "UAV(x0)"', "-T rootsig_1_1 -E RS", "in the root signature"),
        (OTHER_STAGES + BROKEN, "-T lib_6_8", "undeclared identifier 'missing'"),
        (TRUNCATES, "-WX", "[-Werror,-Wconversion]"),
        (EMPTY, "-dumpbin", "need source text"),
    ],
)
def test_mistake_is_reported(hlslc: Program, source: str, args: str, message: str) -> None:
    status, messages = check(hlslc, source, *args.split())
    assert status == 1
    assert message in messages
    assert "DXC" not in messages


def test_outputs_are_left_out(hlslc: Program, tmp_path: Path) -> None:
    outputs = "-Fo a.dxil -Fh a.h -Vn a -MF a.d --reflect a.json --structs s.h -P -Fe log"
    assert check(hlslc, TRUNCATES, *CS, *outputs.split()) == (0, "")
    assert names_in(tmp_path) == ["a.hlsl", "log"]
    assert "[-Wconversion]" in (tmp_path / "log").read_text()


def test_every_permutation_of_a_batch_is_checked(hlslc: Program, tmp_path: Path) -> None:
    batch = "a.hlsl -T cs_6_0 -D N={1,0,2} -Fo {N}.dxil\n"
    write_files(tmp_path, {"a.hlsl": "vector<float, N> a;\n" + EMPTY, "jobs": batch})
    messages = hlslc.refuses("--batch", "jobs", "-fsyntax-only")
    assert messages.count("error:") == 1
    assert "-D N=0'" in messages
    assert names_in(tmp_path) == ["a.hlsl", "jobs"]
