"""--batch, and permutations."""

import itertools
import os
import pty
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, STORE_N, TRUNCATES, names_in, write_files
from harness.shader_test import Shader
from harness.tools import ROOT, Program


@pytest.fixture(autouse=True)
def _shaders(tmp_path: Path) -> None:
    write_files(tmp_path, {"n.hlsl": STORE_N, "a.hlsl": EMPTY, "broken.hlsl": BROKEN})


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def compile_count(hlslc: Program, *args: str) -> int:
    return hlslc(*args, "-ftime-report").stdout.count(" parse ")


@pytest.mark.parametrize("threads", ["1", "8"])
def test_outputs_are_those_of_single_runs(hlslc: Program, tmp_path: Path, threads: str) -> None:
    shutil.copytree(ROOT / "tests/cases", tmp_path / "cases")
    shaders = [Shader(path) for path in sorted((tmp_path / "cases").glob("*.hlsl"))]
    lines = [
        f"{shader.directives('ARGS')[0]} cases/{shader.path.name} -Fo @/{i}.dxil -Fc @/{i}.txt"
        for i, shader in enumerate(shaders)
        if shader.directives("OUT")
    ]
    for line in lines:
        hlslc(*line.replace("@", "single").split())
    write_files(tmp_path, {"jobs": "\n".join(lines).replace("@", "batch")})
    hlslc("--batch", "jobs", "-j", threads)
    assert len(names_in(tmp_path / "batch")) == 2 * len(lines) > 20
    assert contents(tmp_path / "batch") == contents(tmp_path / "single")


def test_permutations(hlslc: Program, tmp_path: Path) -> None:
    for entry in ("main", "other"):
        for n in ("1", "2", "max(3,4)"):
            stem = f"single/{entry}_{n}"
            hlslc(*CS, "n.hlsl", "-E", entry, "-D", f"N={n}", "-Fo", stem, "-Fh", stem + ".h")
    names = ["-Fo", "all/{entry}_{N}", "-Fh", "all/{entry}_{N}.h"]
    hlslc(*CS, "n.hlsl", "-E", "{main,other}", "-D", "N={1, 2,max(3,4)}", *names)
    assert contents(tmp_path / "all") == contents(tmp_path / "single")
    assert len(set(contents(tmp_path / "all").values())) == 12


def test_debug_information_is_that_of_single_runs(hlslc: Program, tmp_path: Path) -> None:
    debug = [*CS, "-Zi", "-Zss", "-Qembed_debug", "-Fd", "out/"]
    for entry, n in itertools.product(("main", "other"), "12"):
        hlslc(*debug, "n.hlsl", "-E", entry, f"-DN={n}", "-D", "M", f"-Fo=out/{entry}{n}1")
    (tmp_path / "out").rename(tmp_path / "single")
    write_files(tmp_path, {"jobs": "n.hlsl -E {main,other} -DN={1,2} -D M -Fo=out/{entry}{N}{M}"})
    hlslc("--batch", "jobs", *debug, "-j", "3", "--sync")
    assert len(names_in(tmp_path / "out")) == 8
    assert contents(tmp_path / "out") == contents(tmp_path / "single")


@pytest.mark.linux_only("it needs a named pipe of Linux")
def test_header_that_gets_the_inode_of_another(hlslc: Program, tmp_path: Path) -> None:
    sources = {
        "one.h": "#define ONE 1\n",
        "first.hlsl": '#include "one.h"\n' + EMPTY,
        "last.hlsl": '#include "pipe"\n#include "one.h"\n#include "two.h"\n' + STORE_N,
        "jobs": "first.hlsl -Fo 1\nfirst.hlsl -Fo 2\nlast.hlsl -DN=ONE+TWO -Fo last",
    }
    write_files(tmp_path, sources)
    os.mkfifo(tmp_path / "pipe")
    batch = subprocess.Popen([hlslc.path, *CS, "--batch", "jobs", "-j1"], cwd=tmp_path)
    # The last job waits here.
    with (tmp_path / "pipe").open("w"):
        (tmp_path / "one.h").rename(tmp_path / "two.h")
        write_files(tmp_path, {"one.h": "#define ONE 1\n", "two.h": "#define TWO 2\n"})
    assert batch.wait() == 0
    hlslc(*CS, "n.hlsl", "-DN=3", "-Fo", "three")
    assert (tmp_path / "last").read_bytes() == (tmp_path / "three").read_bytes()


@pytest.mark.linux_only("it needs a named pipe of Linux")
def test_pipe_serves_every_permutation(hlslc: Program, tmp_path: Path) -> None:
    hlslc(*CS, "/dev/stdin", "-DN={1,2,3}", "-Fo", "out/{N}", stdin=STORE_N)
    assert len(set(contents(tmp_path / "out").values())) == 3


def test_braces_stay_where_no_output_names_them(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"w.hlsl": "static const uint w[] = W;\n" + STORE_N})
    hlslc(*CS, "w.hlsl", "-D", "W={5,6}", "-D", "N=w[I]", "-D", "I={0,1}", "-Fo", "out/{I}")
    hlslc(*CS, "n.hlsl", "-D", "N=6", "-Fo", "six")
    assert names_in(tmp_path / "out") == ["0", "1"]
    assert (tmp_path / "out/1").read_bytes() == (tmp_path / "six").read_bytes()


def test_equal_programs_are_compiled_once(hlslc: Program, tmp_path: Path) -> None:
    args = [*CS, "n.hlsl", "-DN={1,2}", "-DUNUSED={a,b,c}", "-Fo", "out/{N}{UNUSED}"]
    assert compile_count(hlslc, *args, "-MF", "deps/{N}{UNUSED}") == 2
    assert len(names_in(tmp_path / "out")) == 6
    assert len(set(contents(tmp_path / "out").values())) == 2
    assert (tmp_path / "deps/2c").read_text() == "out/2c: n.hlsl\n"


def slow_shader(last_statement: str) -> str:
    """Its compile lasts long enough for the other threads to reach the same tokens."""
    steps = "[unroll] for (uint i = 0; i < 1000; i++) x = x * x + i;" * 20
    body = f"uint x = Out[0]; {steps} Out[0] = x; {last_statement}"
    return f"RWBuffer<uint> Out; [numthreads(1, 1, 1)] void main() {{ {body} }}"


def test_job_waits_for_an_equal_one_that_is_running(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"slow.hlsl": slow_shader("")})
    args = [*CS, "slow.hlsl", "-DX={a,b,c,d}", "-Fo", "out/{X}", "-j4"]
    assert compile_count(hlslc, *args) == 1
    assert len(names_in(tmp_path / "out")) == 4
    assert len(set(contents(tmp_path / "out").values())) == 1


def test_jobs_that_waited_for_a_failure_report_their_own(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"slow.hlsl": slow_shader("uint unset; Out[unset] = 1;")})
    errors = hlslc.refuses(*CS, "slow.hlsl", "-DX={a,b,c,d}", "-Fo", "out/{X}", "-j4")
    assert errors.count("error: a coordinate or index is undefined") == 4


@pytest.mark.parametrize("length", [1, 4000, 10_000])
def test_the_end_of_a_long_token_tells_programs_apart(hlslc: Program, length: int) -> None:
    zeros = "0" * length
    args = ["-DJOIN(a,b)=a##b", "-DNUMBER(a,b)=JOIN(a,b)", f"-DN=NUMBER({zeros},LAST)"]
    assert compile_count(hlslc, *CS, "n.hlsl", *args, "-DLAST={1,2}", "-Fo", "out/{LAST}") == 2


def test_options_tell_equal_programs_apart(hlslc: Program, tmp_path: Path) -> None:
    lines = ["-T cs_6_0 -Fo 1", "-T cs_6_6 -Fo 2", "-T cs_6_0 -Od -Fo 3", "-T cs_6_0 -Fo 4"]
    write_files(tmp_path, {"jobs": "\n".join(lines)})
    assert compile_count(hlslc, "--batch", "jobs", "a.hlsl") == 3


def test_root_signature_macro_tells_them_apart(hlslc: Program, tmp_path: Path) -> None:
    source = '#if B\n#define RS "CBV(b1)"\n#else\n#define RS "CBV(b0)"\n#endif\n' + EMPTY
    write_files(tmp_path, {"rs.hlsl": source})
    hlslc(*CS, "rs.hlsl", "-rootsig-define", "RS", "-DB={0,1}", "-Fo", "out/{B}")
    assert len(set(contents(tmp_path / "out").values())) == 2


def test_each_permutation_gets_its_own_warnings(hlslc: Program, tmp_path: Path) -> None:
    pragma = '#if QUIET\n#pragma dxc diagnostic ignored "-Wconversion"\n#endif\n'
    write_files(tmp_path, {"w.hlsl": pragma + TRUNCATES})
    done = hlslc(*CS, "w.hlsl", "-DQUIET={1,0}", "-DX={a,b}", "-Fo", "out/{QUIET}{X}", "-j1")
    assert done.stderr.count("warning:") == 2


def test_failures_do_not_stop_the_rest(hlslc: Program, tmp_path: Path) -> None:
    lines = [
        "# a comment",
        "broken.hlsl -Fo out/1",
        "a.hlsl -bad",
        'a.hlsl "',
        "",
        "a.hlsl -Fo out/2",
    ]
    write_files(tmp_path, {"jobs": "\r\n".join(lines)})
    errors = hlslc.refuses("--batch", "jobs", *CS)
    assert "broken.hlsl:2:5: error: " in errors
    assert "jobs:2: note: in the job 'broken.hlsl -E main'" in errors
    assert "jobs:3: error: unknown option '-bad'" in errors
    assert "jobs:4: error: the line ends before" in errors
    assert names_in(tmp_path / "out") == ["2"]


def test_messages_do_not_interleave(hlslc: Program) -> None:
    values = ",".join(map(str, range(64)))
    message = hlslc.refuses(*CS, "broken.hlsl")
    errors = hlslc.refuses(*CS, "broken.hlsl", f"-DN={{{values}}}", "-Fo", "{N}", "-j", "8")
    assert re.fullmatch(f"({re.escape(message)}hlslc: note: in the job .*\n){{64}}", errors)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("a.hlsl -Fo out/x\na.hlsl -Fo ./out//y/../x", "jobs:2: error: './out//y/../x' is also"),
        ("n.hlsl -DN={1,2} -Fo out/{N} -MF out/d", "two permutations both write 'out/d'"),
        ("n.hlsl -DN=1 -E {main,other} -Fo out/x", "needs {entry}"),
        ("--batch jobs", "cannot be used within a batch"),
    ],
)
def test_refused_lines(hlslc: Program, tmp_path: Path, lines: str, message: str) -> None:
    write_files(tmp_path, {"jobs": lines + "\na.hlsl -Fo out/good"})
    assert message in hlslc.refuses("--batch", "jobs", *CS)
    assert names_in(tmp_path / "out") == ["good"]


def test_too_many_permutations(hlslc: Program) -> None:
    defines = [f"-DM{i}={{0,1}}" for i in range(70)]
    name = "".join(f"{{M{i}}}" for i in range(70))
    assert "permutations" in hlslc.refuses(*CS, "a.hlsl", *defines, "-Fo", name)


@pytest.mark.linux_only("Wine redraws what a terminal shows")
def test_only_a_terminal_shows_progress(hlslc: Program, tmp_path: Path) -> None:
    args = [*CS, "n.hlsl", "-DN={1,2,3}", "-Fo", "out/{N}"]
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run([hlslc.path, *args], cwd=tmp_path, stderr=terminal, env=environment, check=True)
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 1024)
    os.close(screen)
    os.close(terminal)
    assert b"[1/3]\r[2/3]\r[3/3]" in shown
    assert hlslc(*args, env={"TERM": "xterm"}).stderr == ""
