"""libhlslc, through scenarios.c."""

from pathlib import Path

import pytest

from harness.tools import Program


@pytest.fixture
def scenarios(build: Path, tmp_path: Path) -> Program:
    return Program(build / "tests/library-scenarios", tmp_path)


@pytest.mark.parametrize("name", ["outputs", "failures", "threads", "small-stack", "rounding"])
def test_scenario_passes_in_silence(scenarios: Program, name: str) -> None:
    done = scenarios(name)
    assert (done.stdout, done.stderr) == ("", "")


def test_callers_locale_changes_no_number(scenarios: Program, tmp_path: Path) -> None:
    (tmp_path / "charmap").write_text("CHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n")
    (tmp_path / "source").write_text('LC_NUMERIC\ndecimal_point ","\nEND LC_NUMERIC\n')
    # It writes the locale, and fails because the other categories are missing.
    Program(Path("localedef"), tmp_path).run("-c", "-f", "./charmap", "-i", "./source", "./comma")
    scenarios("locale", env={"LOCPATH": str(tmp_path), "LC_ALL": "comma"})


@pytest.mark.usefixtures("unsanitized")
def test_heap_does_not_grow(scenarios: Program) -> None:
    scenarios("leaks")


@pytest.mark.parametrize(("library", "table"), [("libhlslc.so", "-D"), ("libhlslc.a", "-g")])
def test_only_the_interface_is_exported(build: Path, library: str, table: str) -> None:
    nm = Program(Path("nm"), build / "packaging")
    names = nm(table, "--defined-only", "--format=just-symbols", library).stdout.split()
    assert "hlslc_compile" in names
    assert [name for name in names if not name.startswith("hlslc_")] == []
