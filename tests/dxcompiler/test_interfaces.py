"""libdxcompiler, through scenarios.c and under DXC's own programs."""

import shutil
from pathlib import Path

import pytest

from harness.samples import CS, STORE_N, write_files
from harness.tools import Program, exported_names

AS_IN_DXC = """objects blobs arguments outputs failures debug-files older-compiler includes
container-reflection missing-names validator""".split()
# On Linux, DXC reads no UTF-16, and crashes on a file with a mark whose code page is given.
ONLY_OURS = ["files", "encodings", "threads"]
HANDED_OVER = """\
hull: 8000000b mock compiled <hull> <-T> <hs_6_0> <-unheard-of> <a b>
spirv: 8000000b mock compiled <spirv> <-T> <cs_6_0> <-spirv>
rays: 8000000b mock compiled <[shader("raygeneration")] void f() {}> <-Tlib_6_3>
error: 80004005 hlsl.hlsl:1:1: error: """
SETTING = "HLSLC_FALLBACK_LIBRARY"


@pytest.fixture
def mock(build: Path, ours: Path) -> Path:
    return build / f"tests/dxcompiler/libmock{ours.suffix}"


def fallback_name(ours: Path) -> str:
    return f"{ours.stem}-fallback{ours.suffix}"


@pytest.mark.parametrize("name", AS_IN_DXC + ONLY_OURS)
def test_scenario_passes_in_silence(scenarios: Program, ours: Path, name: str) -> None:
    done = scenarios(ours, name)
    assert (done.stdout, done.stderr) == ("", "")


@pytest.mark.usefixtures("unsanitized")
@pytest.mark.parametrize("name", AS_IN_DXC)
def test_scenario_holds_for_dxc(scenarios: Program, theirs: Path, name: str) -> None:
    scenarios(theirs, name)


def test_version_names_hlslc(scenarios: Program, ours: Path, hlslc: Program) -> None:
    name, version = scenarios(ours, "version").stdout.split()
    assert name == "hlslc"
    assert version in hlslc("--version").stdout.split()


@pytest.mark.usefixtures("unsanitized")
def test_heap_does_not_grow(scenarios: Program, ours: Path) -> None:
    scenarios(ours, "leaks", env={"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"})


@pytest.mark.usefixtures("unsanitized")
@pytest.mark.linux_only("only there can a program replace a library's malloc")
def test_memory_may_run_out_anywhere(build: Path, ours: Path, tmp_path: Path) -> None:
    Program(build / "tests/dxcompiler/exhaustion", tmp_path)(ours, env={"MALLOC_PERTURB_": "85"})


def test_only_the_interface_is_exported(ours: Path) -> None:
    assert exported_names(ours) == ["DxcCreateInstance", "DxcCreateInstance2"]


def test_named_fallback_gets_what_is_not_ours(scenarios: Program, ours: Path, mock: Path) -> None:
    output = scenarios(ours, "handing-over", env={SETTING: str(mock)}).stdout
    assert output.startswith(HANDED_OVER)
    assert "changed: 8000000b mock validated DXBC with flags 1\n" in output
    assert "linker: 00000000 with the allocator\n" in output


def test_threads_may_share_the_fallback(scenarios: Program, ours: Path, mock: Path) -> None:
    scenarios(ours, "threads", env={SETTING: str(mock)})


def test_fallback_is_found_beside_a_link_to_the_library(
    scenarios: Program, ours: Path, mock: Path, tmp_path: Path
) -> None:
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine" / ours.name).symlink_to(ours)
    shutil.copy(mock, tmp_path / "engine" / fallback_name(ours))
    assert scenarios(f"engine/{ours.name}", "handing-over").stdout.startswith(HANDED_OVER)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("", "{fallback}: cannot open"),
        ("libm.so.6", "libm.so.6: cannot open"),
        ("version.dll", "version.dll: cannot open"),
        ("a.copy", "a.copy is hlslc itself"),
    ],
)
def test_without_a_fallback_each_refusal_says_how_to_set_one(
    scenarios: Program, ours: Path, mock: Path, tmp_path: Path, setting: str, reason: str
) -> None:
    shutil.copy(ours, tmp_path / "a.copy")
    shutil.copy(mock, tmp_path / fallback_name(ours))
    reason = reason.format(fallback=fallback_name(ours))
    env = {SETTING: setting, "LD_LIBRARY_PATH": str(tmp_path)}
    output = scenarios(ours, "handing-over", env=env).stdout
    assert output.count(SETTING) == output.count(reason) == 4
    for start in ["spirv: 80aa000b", "changed: 80aa001e", "linker: 80040154"]:
        assert start in output


@pytest.mark.usefixtures("unsanitized")
@pytest.mark.linux_only("it runs Linux's dxc on the library")
def test_dxc_writes_the_commands_files_through_our_library(
    dxc: Program, hlslc: Program, ours: Path, tmp_path: Path
) -> None:
    write_files(tmp_path, {"a.hlsl": '#include "n.h"', "inc/n.h": STORE_N})
    options = ["-Fo", "-Fre", "-Fsh", "-Fc"]
    env = {"LD_LIBRARY_PATH": str(ours.parent)}
    for program in hlslc, dxc:
        outputs = [word for option in options for word in (option, program.path.name + option)]
        program(*CS, "-DN=3", "-Iinc", "a.hlsl", *outputs, env=env)
    for option in options:
        assert (tmp_path / f"dxc{option}").read_bytes() == (
            tmp_path / f"hlslc{option}"
        ).read_bytes()


@pytest.mark.usefixtures("unsanitized")
def test_dxc_is_a_fallback(dxc: Program, ours: Path, theirs: Path, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": '#include "data/stages.hlsl"'})
    env = {"LD_LIBRARY_PATH": str(ours.parent), SETTING: str(theirs)}
    args = ["-T", "gs_6_8", "-E", "geometry", "-I", str(Path(__file__).parent), "a.hlsl"]
    assert dxc(*args, env=env).stdout == dxc(*args).stdout
