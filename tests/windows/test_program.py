"""hlslc.exe among Windows' other programs."""

import os
import pty
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, names_in, write_files
from harness.tools import TIMEOUT_SECONDS, Program, command_for

pytestmark = pytest.mark.windows_only("it is about Windows' programs")


@pytest.fixture(autouse=True)
def _files(tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": EMPTY, "a.dxil": "old!"})


@contextmanager
def held_open(build: Path, file: Path, sharing: str, seen_afterwards: str) -> Iterator[None]:
    command = [*command_for(build / "tests/windows/holder"), str(file), sharing]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as holder:
        assert holder.stdout and holder.stdout.readline() == "held\n"
        yield
        assert holder.communicate(timeout=TIMEOUT_SECONDS)[0] == seen_afterwards + "\n"


@pytest.mark.parametrize(("sharing", "seen"), [("rd", "old!"), ("rwd", "old!"), ("rw", "DXBC")])
def test_output_that_is_open_is_replaced(
    hlslc: Program, build: Path, sharing: str, seen: str
) -> None:
    hlslc(*CS, "a.hlsl", "-Fo", "expected")
    with held_open(build, hlslc.cwd / "a.dxil", sharing, seen):
        hlslc(*CS, "a.hlsl", "-Fo", "a.dxil")
        assert (hlslc.cwd / "a.dxil").read_bytes() == (hlslc.cwd / "expected").read_bytes()
    assert names_in(hlslc.cwd) == ["a.dxil", "a.hlsl", "expected"]


def test_output_that_is_kept_from_us(hlslc: Program, build: Path) -> None:
    with held_open(build, hlslc.cwd / "a.dxil", "r", "old!"):
        errors = hlslc.refuses(*CS, "a.hlsl", "-Fo", "a.dxil")
    assert errors == "hlslc: error: cannot write 'a.dxil': Another program has it open\n"
    assert names_in(hlslc.cwd) == ["a.dxil", "a.hlsl"]


def test_read_only_output_stays(hlslc: Program) -> None:
    (hlslc.cwd / "a.dxil").chmod(0o444)
    assert "Permission denied" in hlslc.refuses(*CS, "a.hlsl", "-Fo", "a.dxil")
    assert (hlslc.cwd / "a.dxil").read_text() == "old!"


def test_standard_streams_are_binary(hlslc: Program) -> None:
    (hlslc.cwd / "private").write_bytes(b"\n\r\n\x1a")
    args = [*CS, "a.hlsl", "-setprivate", "private", "-Fo"]
    hlslc(*args, "a.dxil")
    printed = subprocess.check_output([*hlslc.command, *args, "-"], cwd=hlslc.cwd)
    assert printed == (hlslc.cwd / "a.dxil").read_bytes()


def shown_on_console(hlslc: Program, *args: str) -> str:
    """Wine makes a console of a terminal."""
    screen, terminal = pty.openpty()
    shown = b""
    with (
        subprocess.Popen(
            [*hlslc.command, *args], cwd=hlslc.cwd, stdin=terminal, stdout=terminal, stderr=terminal
        ),
        open(screen, "rb", buffering=0) as reader,
    ):
        os.close(terminal)
        try:
            while text := reader.read(4096):
                shown += text
        except OSError:  # the last writer has gone
            pass
    return shown.decode()


def test_console_shows_unicode_in_colour(hlslc: Program) -> None:
    write_files(hlslc.cwd, {"Шейдер.hlsl": BROKEN})
    shown = shown_on_console(hlslc, *CS, "Шейдер.hlsl")
    assert "Шейдер.hlsl:2:5:" in shown
    assert re.search(r"\[1;31merror", shown)


def test_batch_file_is_no_fallback(hlslc: Program) -> None:
    write_files(hlslc.cwd, {"dxc.bat": "echo > ran"})
    assert "Not a program" in hlslc.refuses("-Ths_6_0", "a.hlsl", "--fallback", ".\\dxc.bat")
    assert not (hlslc.cwd / "ran").exists()


def test_stands_for_dxc_in_a_batch_file(hlslc: Program) -> None:
    script = """@echo off
        pushd %~dp0
        set dxc=..\\tools\\dxc.exe -T cs_6_2
        %dxc% -Fh headers/a.h -Vn "g_a" ..\\a.hlsl
        if errorlevel 1 exit /b 2
        %dxc% -Fh headers/b.h absent.hlsl
        if errorlevel 1 exit /b 3
    """
    write_files(hlslc.cwd, {"scripts/build.bat": script.replace("\n", "\r\n"), "tools/empty": ""})
    shutil.copy(hlslc.path, hlslc.cwd / "tools/dxc.exe")
    assert Program(Path("cmd.exe"), hlslc.cwd).run("/c", "scripts\\build.bat").returncode == 3
    assert "g_a[]" in (hlslc.cwd / "scripts/headers/a.h").read_text()


@pytest.mark.parametrize("scenario", ["unloading", "fibers"])
def test_library_in_an_engine(build: Path, tmp_path: Path, scenario: str) -> None:
    Program(build / "tests/windows/engine", tmp_path)(build / "dxcompiler/dxcompiler.dll", scenario)
