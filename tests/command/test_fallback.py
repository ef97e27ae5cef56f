"""Jobs that hlslc does not do go to a DXC, for which mock_dxc.c stands in here."""

import json
import os
import re
import select
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, write_files
from harness.tools import TIMEOUT_SECONDS, Program, built_program, validate

HS = ["-T", "hs_6_0"]
RAYS = '#include "common.hlsli"\n[shader("raygeneration")] void rays() {}\n'
BY_STAGE = """
#if __SHADER_TARGET_STAGE == __SHADER_STAGE_HULL
#include "hull.hlsli"
#endif
#if defined(__spirv__) && __SPIRV_MINOR_VERSION__ == 5
#include <vk/spirv.h>
#include "vulkan.hlsli"
#endif
"""


@pytest.fixture(autouse=True)
def _files(tmp_path: Path, build: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shaders = {"a.hlsl": EMPTY, "broken.hlsl": BROKEN, "rays.hlsl": RAYS, "stage.hlsl": BY_STAGE}
    headers = {f"{name}.hlsli": f"// {name}\n" for name in ("common", "hull", "vulkan")}
    write_files(tmp_path, shaders | headers)
    shutil.copy(built_program(build / "tests/mock-dxc"), tmp_path / "mock")
    (tmp_path / "calls").mkdir()
    monkeypatch.setenv("HLSLC_FALLBACK", "./mock")


def calls(folder: Path) -> list[list[str]]:
    return [call.read_text().split("\0")[:-1] for call in sorted((folder / "calls").iterdir())]


@pytest.mark.parametrize(
    "command",
    [
        *(f"-T {profile} a.hlsl" for profile in ("gs_6_0", "ds_5_0", "ms_6_5", "as_6_9")),
        *(f"-T {profile} a.hlsl" for profile in ("cs_6_10", "lib_6_10", "lib_6_x", "lib_6_1")),
        "-T cs_6_0 a.hlsl -spirv -fvk-b-shift 8 0 -fspv-target-env=vulkan1.9",
        "-T cs_6_0 a.hlsl -spirv -P",
        "-T lib_6_3 -link 'one.dxil;two.dxil'",
        "-T cs_6_0 a.hlsl -validator-version 1.4",
        "-T lib_6_3 rays.hlsl",
        "/Ths_6_0 '-HV 2099' '' -Fh '' -new-option 3 '-D A=$(x) `y` \"z\" \\' /Gpp a.hlsl -Vn x",
        "-T hs_6_0 absent.hlsl",
        r"""-T hs_6_0 a.hlsl '-Ia b\' '-DA=\"' '-DB="a\\"b\\' -DC=%PATH%^&* -Dé=色""",
    ],
)
def test_arguments_arrive_unchanged(hlslc: Program, command: str) -> None:
    words = shlex.split(command)
    done = hlslc(*words)
    assert (done.stdout, done.stderr) == ("", "")
    assert calls(hlslc.cwd) == [words]


@pytest.mark.parametrize(
    "source",
    [
        '[shader("node")] [NodeLaunch("thread")] void f(ThreadNodeInputRecord<Missing> r) { ) }',
        '[Shader("miss")] void f(inout Missing payload) {}',
        "export float f() { return RayTMin(); }",
    ],
)
def test_library_for_dxc_is_handed_over_whatever_we_make_of_it(hlslc: Program, source: str) -> None:
    (hlslc.cwd / "l.hlsl").write_text(source)
    assert hlslc("-T", "lib_6_8", "l.hlsl").stderr == ""
    assert len(calls(hlslc.cwd)) == 1


@pytest.mark.parametrize(
    "command",
    [
        "-T cs_6_0 broken.hlsl",
        "-T lib_6_3 broken.hlsl",
        "-T cs_6_0 rays.hlsl",
        "-T cs_6_0 a.hlsl -new-option",
        "-T compute a.hlsl",
    ],
)
def test_our_job_stays_ours(hlslc: Program, command: str) -> None:
    assert "fallback" not in hlslc.refuses(*command.split())
    assert calls(hlslc.cwd) == []


def test_fallback_leaves_no_trace_in_our_output(hlslc: Program) -> None:
    args = [*CS, "a.hlsl", "-Zi", "-Qembed_debug"]
    assert hlslc(*args, "--fallback", "./absent").stdout == hlslc(*args).stdout


def test_messages_and_status_are_the_job_s(hlslc: Program) -> None:
    """Each stream has more than a pipe holds."""
    done = hlslc.run(*HS, "a.hlsl", "-MF", "a.d", env={"MOCK": "shout"})
    assert done.returncode == 0, "a depfile alone needs no DXC"
    done = hlslc.run(*HS, "a.hlsl", "-Fo", "a.dxil", "-MF", "b.d", env={"MOCK": "shout"})
    assert done.returncode == 5
    assert (done.stdout, done.stderr) == ("o" * 200000 + "\n", "e" * 200000 + "\n")
    assert not (hlslc.cwd / "b.d").exists()


def test_where_the_fallback_is_found(hlslc: Program, tmp_path: Path, on_windows: bool) -> None:
    dxc, fallback = (name + hlslc.path.suffix for name in ("dxc", "dxc-fallback"))

    def used(folder: str, *args: str, variable: str = "") -> str:
        env = {"HLSLC_FALLBACK": variable}
        Program(tmp_path / folder / dxc, tmp_path)(*HS, "a.hlsl", "-Fo", "who", *args, env=env)
        who = (tmp_path / "who").read_text().removeprefix("Z:").replace("\\", "/")
        return os.path.relpath(tmp_path / who, tmp_path)

    for folder in ("bin", "linked", "bare"):
        (tmp_path / folder).mkdir()
    shutil.copy(hlslc.path, tmp_path / "bin" / dxc)
    for folder in ("linked", "bare"):
        (tmp_path / folder / dxc).symlink_to(f"../bin/{dxc}")
    for name in (f"bin/{fallback}", f"linked/{fallback}", "named"):
        shutil.copy(tmp_path / "mock", tmp_path / name)
    assert used("bin") == f"bin/{fallback}"
    assert used("linked") == f"linked/{fallback}"
    assert on_windows or used("bare") == f"bin/{fallback}"
    assert used("bin", variable="./mock") == "mock"
    assert used("bin", "--fallback", "./named", variable="./mock") == "named"


@pytest.mark.parametrize(
    ("command", "message"),
    [("-T hs_6_0 a.hlsl", "'hs_6_0' is not supported"), ("-T lib_6_3 rays.hlsl", "rays.hlsl:2:")],
)
def test_refusal_says_how_to_set_one(hlslc: Program, command: str, message: str) -> None:
    for name in ("dxc", "dxc-fallback"):
        shutil.copy(hlslc.cwd / "mock", hlslc.cwd / (name + hlslc.path.suffix))
    done = hlslc.run(*command.split(), env={"HLSLC_FALLBACK": "", "PATH": str(hlslc.cwd)})
    assert done.returncode == 1
    assert message in done.stderr
    assert "--fallback or HLSLC_FALLBACK" in done.stderr
    assert calls(hlslc.cwd) == []


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--fallback ./absent", "cannot run the fallback './absent': No such file"),
        pytest.param(
            "--fallback ./a.hlsl",
            "cannot run the fallback './a.hlsl': Permission denied",
            marks=pytest.mark.linux_only("Windows has no modes"),
        ),
        ("--fallback mock", "the fallback 'mock' needs its folder"),
        ("--reflect a.json", "--reflect cannot be used in a job that is handed over"),
        ("--dump-after=parse", "--dump-after cannot be used"),
        ("-emit-llvm", "-emit-llvm cannot be used"),
        ("--sync", "--sync cannot be used"),
        ("-Fc -", "'-Fc -' cannot be used"),
        ("-Fo hull.hlsli", "the output 'hull.hlsli' is also the input"),
    ],
)
def test_job_that_cannot_be_handed_over(hlslc: Program, args: str, message: str) -> None:
    assert message in hlslc.refuses(*HS, "stage.hlsl", *args.split())
    assert calls(hlslc.cwd) == []


def test_fallback_that_dies(hlslc: Program) -> None:
    command = [*hlslc.command, *HS, "a.hlsl"]
    env = os.environ | {"MOCK": "crash"}
    done = subprocess.run(command, cwd=hlslc.cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.search(r"hlslc: error: the fallback './mock' died: \w.*\n$", done.stderr)


def test_fallback_that_is_hlslc(hlslc: Program) -> None:
    shutil.copy(hlslc.path, hlslc.cwd / "mock")
    assert "the fallback './mock' is hlslc itself" in hlslc.refuses(*HS, "a.hlsl")
    assert "is hlslc itself" in hlslc.refuses(*HS, "a.hlsl", "--fallback", hlslc.path)


def test_fallback_ends_with_us(hlslc: Program) -> None:
    """The pipe stays open for as long as the fallback lives."""
    os.mkfifo(hlslc.cwd / "alive")
    pipe = os.open(hlslc.cwd / "alive", os.O_RDONLY | os.O_NONBLOCK)

    def next_byte() -> bytes:
        assert select.select([pipe], [], [], TIMEOUT_SECONDS)[0]
        return os.read(pipe, 1)

    command = [*hlslc.command, *HS, "a.hlsl"]
    with subprocess.Popen(command, cwd=hlslc.cwd, env=os.environ | {"MOCK": "linger"}) as process:
        assert next_byte() == b"!"
        process.terminate()
    assert next_byte() == b""
    os.close(pipe)


@pytest.mark.linux_only("Windows has no such signal")
def test_caller_that_ignores_its_children(hlslc: Program) -> None:
    done = subprocess.run(
        [hlslc.path, *HS, "a.hlsl"],
        cwd=hlslc.cwd,
        env=os.environ | {"MOCK": "no"},
        preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
    )
    assert done.returncode == 5


def test_own_options_are_kept_back(hlslc: Program) -> None:
    write_files(hlslc.cwd, {"args": "-T hs_6_0 '-DA=b c'", "-a.hlsl": EMPTY})
    hlslc("@args", "-j", "2", "-Fc=x", "--fallback", "", "-fno-diagnostics-color", "--", "-a.hlsl")
    assert calls(hlslc.cwd) == [[*HS, "-DA=b c", "-Fc x", "./-a.hlsl"]]


@pytest.mark.parametrize(
    ("command", "include"),
    [
        ("-T hs_6_0 stage.hlsl", "hull.hlsli"),
        ("-T lib_6_3 rays.hlsl", "common.hlsli"),
        ("-T cs_6_0 stage.hlsl -spirv -fspv-target-env=vulkan1.2 -fvk-t-shift 1 0", "vulkan.hlsli"),
    ],
)
def test_depfile_is_written_around_it(hlslc: Program, command: str, include: str) -> None:
    words = [*command.split(), "-Fo", "new/a.dxil"]
    hlslc(*words, "-MF", "deps/a.d", "-MP")
    assert calls(hlslc.cwd) == [words]
    rule = f"new/a.dxil: {words[2]} \\\n  {include}\n{include}:\n"
    assert (hlslc.cwd / "deps/a.d").read_text() == rule
    assert (hlslc.cwd / "new/a.dxil").exists()


def test_depfile_that_cannot_be_made_fails_the_job(hlslc: Program) -> None:
    (hlslc.cwd / "hull.hlsli").unlink()
    assert "'hull.hlsli' file not found" in hlslc.refuses(*HS, "stage.hlsl", "-Fo", "o", "-MD")


@pytest.mark.parametrize(
    ("profile", "values"),
    [("vs_6_1", "1 6 1"), ("ps_6_9", "0 6 9"), ("ms_6_10", "13 6 10"), ("lib_6_x", "6 6 15")],
)
def test_every_profile_is_preprocessed_here(hlslc: Program, profile: str, values: str) -> None:
    names = " ".join(f"__SHADER_TARGET_{name}" for name in ("STAGE", "MAJOR", "MINOR"))
    (hlslc.cwd / "m.hlsl").write_text(names)
    assert values in hlslc("-T", profile, "m.hlsl", "-P", "-Fi", "-").stdout
    assert hlslc("-T", profile, "m.hlsl", "-M").stdout == "m.hlsl: m.hlsl\n"
    assert calls(hlslc.cwd) == []


def test_batch_with_permutations(hlslc: Program) -> None:
    lines = "-T cs_6_0 a.hlsl -Fo c.dxil\n-T hs_6_0 a.hlsl -DN={1,2} -E {f,g} -Fo o/{entry}{N}\n"
    (hlslc.cwd / "jobs").write_text(lines)
    done = hlslc("--batch", "jobs", "-O1")
    assert done.stderr == "hlslc: note: 4 of 5 jobs handed over to DXC\n"
    validate(hlslc.cwd / "c.dxil")
    assert sorted(calls(hlslc.cwd)) == [
        ["-O1", *HS, "a.hlsl", f"-DN={n}", "-E", entry, "-Fo", f"o/{entry}{n}"]
        for n in "12"
        for entry in "fg"
    ]


def test_failure_in_a_batch_names_its_line(hlslc: Program) -> None:
    (hlslc.cwd / "jobs").write_text("-T cs_6_0 a.hlsl -Fo c.dxil\n-T hs_6_0 a.hlsl -Fo h.dxil\n")
    done = hlslc.run("--batch", "jobs", env={"MOCK": "no"})
    assert done.returncode == 1
    assert done.stderr.startswith("no\njobs:2: note: in the job 'a.hlsl -E main'\n")
    assert (hlslc.cwd / "c.dxil").exists()


def test_handed_over_job_claims_its_outputs(hlslc: Program) -> None:
    (hlslc.cwd / "jobs").write_text("-T cs_6_0 a.hlsl -Fo same\n-T hs_6_0 a.hlsl -Fo same\n")
    assert "'same' is also written by jobs:1" in hlslc.refuses("--batch", "jobs")
    assert calls(hlslc.cwd) == []


@pytest.mark.linux_only("it runs Linux's dxc")
def test_with_the_real_dxc(hlslc: Program, dxc: Program) -> None:
    args = ["-T", "lib_6_3", "rays.hlsl"]
    hlslc(*args, "-Fo", "ours.dxil", "-MD", "--fallback", dxc.path)
    dxc(*args, "-Fo", "theirs.dxil")
    assert (hlslc.cwd / "ours.dxil").read_bytes() == (hlslc.cwd / "theirs.dxil").read_bytes()


def test_messages_of_dxc_join_the_sarif_log(hlslc: Program, tmp_path: Path) -> None:
    mock = {"MOCK": "a.hlsl:1:1: error: of DXC"}
    done = hlslc.run(*HS, "a.hlsl", "-fdiagnostics-format=sarif", env=mock)
    (invocation,) = json.loads(done.stderr)["runs"][0]["invocations"]
    assert invocation["toolExecutionNotifications"] == [
        {"level": "error", "message": {"text": "a.hlsl:1:1: error: of DXC"}}
    ]
    assert calls(tmp_path) == [[*HS, "a.hlsl", "-fdiagnostics-format=clang"]]
