"""The command takes the memory that its jobs need, and survives a lack of it."""

import os
import subprocess
from pathlib import Path

import pytest

from harness.samples import CS, STORE_N, names_in, write_files
from harness.tools import Program

pytestmark = [
    pytest.mark.usefixtures("unsanitized"),
    pytest.mark.linux_only("it caps and measures a process as Linux does"),
]

MIB = 1 << 20
# Its memory, most of it LLVM's, grows with N.
UNROLLED = """RWStructuredBuffer<uint> Out;
[numthreads(1, 1, 1)] void main() {
    [unroll] for (uint i = 0; i < N; i++)
        [unroll] for (uint j = 0; j < 1000; j++) Out[1000 * i + j] *= 3;
}
"""


@pytest.fixture
def prlimit(tmp_path: Path) -> Program:
    write_files(tmp_path, {"n.hlsl": STORE_N, "unrolled.hlsl": UNROLLED})
    return Program(Path("prlimit"), tmp_path)


def values(count: int) -> str:
    return "{" + ",".join(map(str, range(count))) + "}"


@pytest.mark.parametrize("cap", [f"--as={4096 * MIB}", f"--as={64 * MIB}", f"--data={64 * MIB}"])
@pytest.mark.parametrize("threads", ["-j12", "-j200"])
def test_threads_under_a_cap(hlslc: Program, prlimit: Program, cap: str, threads: str) -> None:
    prlimit(cap, hlslc.path, *CS, "n.hlsl", f"-DN={values(200)}", "-Fo", "out/{N}", threads)
    assert len(names_in(hlslc.cwd / "out")) == 200


def test_jobs_that_fit_only_one_at_a_time(hlslc: Program, prlimit: Program) -> None:
    args = [*CS, "unrolled.hlsl", "-DN={80,81}", "-Fo", "out/{N}", "-j2"]
    prlimit(f"--as={512 * MIB}", hlslc.path, *args)
    assert len(names_in(hlslc.cwd / "out")) == 2


def test_job_without_room_fails_alone(hlslc: Program, prlimit: Program) -> None:
    write_files(hlslc.cwd, {"jobs": "-DN=400 -Fo out/large\n-DN=5 -Fo out/small"})
    errors = prlimit.refuses(f"--as={96 * MIB}", hlslc.path, *CS, "unrolled.hlsl", "--batch=jobs")
    assert errors == "jobs:1: error: out of memory\n"
    assert names_in(hlslc.cwd / "out") == ["small"]


def test_deep_calls_get_a_larger_stack(hlslc: Program, prlimit: Program) -> None:
    calls = [f"uint f{n + 1}(uint x) {{ return f{n}(x); }}" for n in range(20_000)]
    source = "\n".join(["uint f0(uint x) { return x; }", *calls, STORE_N])
    args = [*CS, "-DN=f20000(7)", "/dev/stdin", "-Fo", "deep"]
    prlimit(f"--as={1024 * MIB}", hlslc.path, *args, stdin=source)
    hlslc(*CS, "n.hlsl", "-DN=7", "-Fo", "flat")
    assert (hlslc.cwd / "deep").read_bytes() == (hlslc.cwd / "flat").read_bytes()


def peak_of_batch(hlslc: Program, count: int) -> int:
    """Each job has a source and an output of 256 KiB of its own."""
    for n in range(count):
        write_files(hlslc.cwd, {f"{n}.hlsl": f"// {n}{' ' * (MIB // 4)}\n{STORE_N}"})
    (hlslc.cwd / "private").write_bytes(bytes(MIB // 4))
    write_files(hlslc.cwd, {"jobs": "".join(f"{n}.hlsl -DN={n}\n" * 2 for n in range(count))})
    args = [*CS, "--batch", "jobs", "-j1", "-setprivate", "private", "-Fo", "/dev/null"]
    _, status, usage = os.wait4(subprocess.Popen([hlslc.path, *args], cwd=hlslc.cwd).pid, 0)
    assert status == 0
    return int(usage.ru_maxrss) * 1024


def test_batch_keeps_no_more_than_its_caches(hlslc: Program) -> None:
    assert peak_of_batch(hlslc, 400) < peak_of_batch(hlslc, 200) + 4 * MIB
