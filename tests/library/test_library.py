"""libhlslc, through the clients in this folder."""

from pathlib import Path

import pytest

from harness.samples import CS, STORE_N, write_files
from harness.tools import Program, exported_names


@pytest.fixture
def scenarios(build: Path, tmp_path: Path) -> Program:
    return Program(build / "tests/library-scenarios", tmp_path)


@pytest.mark.parametrize(
    "name", ["outputs", "failures", "statuses", "threads", "small-stack", "rounding", "callback"]
)
def test_scenario_passes_in_silence(scenarios: Program, name: str) -> None:
    done = scenarios(name)
    assert (done.stdout, done.stderr) == ("", "")


@pytest.mark.linux_only("it makes a locale of glibc")
def test_callers_locale_changes_no_number(scenarios: Program, tmp_path: Path) -> None:
    (tmp_path / "charmap").write_text("CHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n")
    (tmp_path / "source").write_text('LC_NUMERIC\ndecimal_point ","\nEND LC_NUMERIC\n')
    # It writes the locale, and fails because the other categories are missing.
    Program(Path("localedef"), tmp_path).run("-c", "-f", "./charmap", "-i", "./source", "./comma")
    scenarios("locale", env={"LOCPATH": str(tmp_path), "COMMA_LOCALE": "comma"})


@pytest.mark.windows_only("it names a locale of Windows")
def test_german_locale_changes_no_number(scenarios: Program) -> None:
    scenarios("locale", env={"COMMA_LOCALE": "German"})


@pytest.mark.usefixtures("unsanitized")
def test_heap_does_not_grow(scenarios: Program) -> None:
    scenarios("leaks")


def test_callback_may_throw(build: Path, tmp_path: Path) -> None:
    Program(build / "tests/library-throwing", tmp_path)()


@pytest.mark.usefixtures("unsanitized")
@pytest.mark.parametrize("duration", ["once", "for-good"])
@pytest.mark.parametrize(
    ("entry", "args"),
    [
        ("compile", "-DN=Out[1]?Out[2]:3 -Zi -Fc text --reflect json -emit-llvm"),
        ("run", "-DN={1,2} -DM={1,2} -j1 -Fo out/{N}{M} -MF out/{N}{M}.d"),
        ("compile", "-DN=uint2(1,2) -fdiagnostics-format=sarif --structs h"),
        ("run", "-DN=uint2(1,2) -DM={1,2} -j1 -fdiagnostics-format=sarif --structs out/{M}.h"),
    ],
)
@pytest.mark.linux_only("only there can a program replace a library's malloc")
def test_memory_may_run_out_anywhere(
    build: Path, tmp_path: Path, entry: str, args: str, duration: str
) -> None:
    write_files(tmp_path, {"a.hlsl": '#include "N.h"', "n.h": STORE_N})
    client = Program(build / "tests/library-exhaustion", tmp_path)
    client(entry, duration, *args.split(), *CS, "a.hlsl", env={"MALLOC_PERTURB_": "85"})


@pytest.mark.parametrize(
    "library",
    [
        pytest.param("libhlslc.so", marks=pytest.mark.linux_only("it is Linux's file")),
        pytest.param("libhlslc.a", marks=pytest.mark.linux_only("it is Linux's file")),
        pytest.param("hlslc.dll", marks=pytest.mark.windows_only("it is Windows' file")),
    ],
)
def test_only_the_interface_is_exported(build: Path, library: str) -> None:
    names = exported_names(build / "packaging" / library)
    assert "hlslc_compile" in names
    assert [name for name in names if not name.startswith("hlslc_")] == []
