"""The input `-`."""

import shlex
import subprocess
from pathlib import Path

from harness.samples import BROKEN, CS, EMPTY, STORE_N, write_files
from harness.tools import Program
from harness.wine import WINE, windows_path


def test_gives_the_container_of_a_file(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": STORE_N})
    hlslc(*CS, "a.hlsl", "-DN={1,2}", "-Fo", "file{N}.dxil")
    hlslc(*CS, "-", "-DN={1,2}", "-Fo", "piped{N}.dxil", stdin=STORE_N)
    for n in "12":
        piped, from_file = (tmp_path / f"{name}{n}.dxil" for name in ("piped", "file"))
        assert piped.read_bytes() == from_file.read_bytes()


def test_serves_each_line_of_a_batch(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"jobs": "- -DN=1 -Fo a.dxil\n- -DN=2 -E other -Fo b.dxil\n"})
    hlslc(*CS, "--batch", "jobs", stdin=STORE_N)
    assert b"other" in (tmp_path / "b.dxil").read_bytes()


def test_messages_name_it(hlslc: Program) -> None:
    assert hlslc.run(*CS, "-", stdin=BROKEN).stderr.startswith("<stdin>:2:5: error")


def test_empty_input_is_no_file(hlslc: Program) -> None:
    assert hlslc("-fsyntax-only", "-").stderr == ""


def test_name_gives_the_folder_of_includes(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"src/a.hlsl": "saved text", "src/b.hlsli": "float b;\n"})
    source = '#include "b.hlsli"\nfloat f() { return b + c; }\n'
    done = hlslc.run("-fsyntax-only", "-", "--stdin-name", "src/a.hlsl", stdin=source)
    assert done.stderr.startswith("src/a.hlsl:2:24: error: use of undeclared identifier 'c'")


def test_depfile_lists_only_includes(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"b.hlsli": EMPTY})
    done = hlslc(*CS, "-", "-Fo", "a.dxil", "-MD", "-MP", stdin='#include "b.hlsli"')
    assert done.stdout == "a.dxil: b.hlsli\nb.hlsli:\n"


def test_preprocessed_text_is_printed(hlslc: Program) -> None:
    assert "int a = 3;" in hlslc("-P", "-DN=3", "-", stdin="int a = N;").stdout


def test_no_output_replaces_the_file_behind_it(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": EMPTY})
    named = hlslc.run(*CS, "-", "--stdin-name", "a.hlsl", "-Fo", "./a.hlsl", stdin=EMPTY)
    assert "is also the input 'a.hlsl'" in named.stderr
    if hlslc.path.suffix == ".exe":
        shell = [str(WINE), "cmd", "/c", windows_path(hlslc.path)]
    else:
        shell = ["sh", "-c", 'eval "$@"', "sh", shlex.quote(str(hlslc.path))]
    command = [*shell, *CS, "-", "-Fo", "a.hlsl", "<a.hlsl"]
    redirected = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert b"is also the input '-'" in redirected.stderr
    assert (tmp_path / "a.hlsl").read_text() == EMPTY


def test_may_be_an_inherited_file(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": "int a = N;"})
    with (tmp_path / "a.hlsl").open() as source:
        text = subprocess.check_output([*hlslc.command, "-P", "-DN=3", "-"], stdin=source)
    assert b"int a = 3;" in text


def test_is_not_handed_over(hlslc: Program) -> None:
    messages = hlslc.refuses("-T", "hs_6_0", "-", "--fallback", "./dxc")
    assert "standard input cannot be handed over" in messages
