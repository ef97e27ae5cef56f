"""Command lines that DXC's parser takes. Where DXC is present, it must take them the same way."""

import shlex
from pathlib import Path

import pytest

from harness.samples import write_files
from harness.tools import Program

SHADER = """
#include "n.hlsli"
#if N != 7 || __HLSL_VERSION != 2018
#error an option was lost
#endif
[numthreads(1, 1, 1)] void other() {}
"""
USUAL = "-T cs_6_2 -E other -D N=7 -HV 2018 -I inc"

# Each with the files that it writes.
COMMANDS = [
    ("'-T cs_6_2' '-E other' '-D N=7' '-HV 2018' '-I inc' '-Fo o/a.dxil' a.hlsl", "o/a.dxil"),
    ("'/T  cs_6_2' '/E   other' '/D N=7' '/HV  2018' '/I inc' '/Fo a b' a.hlsl", "a b"),
    ("'-T ' cs_6_2 '-E  ' other '-D ' N=7 '-HV ' 2018 '-I ' inc '-Fo ' x a.hlsl", "x"),
    (f"{USUAL} '-denorm ftz' '-auto-binding-space 2' '-validator-version 1.8' -Fo x a.hlsl", "x"),
    (f"{USUAL} -Fo x '-Fre r' '-Fsh s' '-Fh h' '-Vn name' '-Fc c' '-Fe e' a.hlsl", "c,e,h,r,s,x"),
    (f"{USUAL} '-opt-disable gvn' '-force-rootsig-ver rootsig_1_0' -Fo x a.hlsl", "x"),
    (f"{USUAL} '-encoding utf8' '-MF d' a.hlsl", "d"),
    (f"{USUAL} -Fo ' x' a.hlsl", " x"),
    pytest.param(
        f"{USUAL} '-Fo x ' a.hlsl",
        "x ",
        marks=pytest.mark.linux_only("Windows allows no such name"),
    ),
    (f"{USUAL} -Fo -Zi a.hlsl", "-Zi"),
    (f"{USUAL} -Fo y -Fox '' a.hlsl", "x"),
    (f"{USUAL} -Fo x /Gpp /enable_unbounded_descriptor_tables ' -Zi' a.hlsl", "x"),
    (f"a.hlsl {USUAL} -Fo x a.hlsl", "x"),
    (f"{USUAL} -Fo x -bogus -Qunused-arguments --bogus=1 a.hlsl", "x"),
    (f"{USUAL} -Fo x --all-warnings -Wdeprecated -W -ftime-trace-granularity=5 a.hlsl", "x"),
    (f"{USUAL} -Fo x -disable-exception-handling -ferror-limit=5 a.hlsl", "x"),
    (f"{USUAL} -P a.hlsl", "a.i"),
    (f"{USUAL} -P '-Fi p' a.hlsl", "p"),
    (f"{USUAL} -Po a.hlsl", "a.i"),
    (f"-Po {USUAL} a.hlsl", "a.i"),
    (f"{USUAL} -Po p a.hlsl", "p"),
    (f"a.hlsl {USUAL} /Po p", "p"),
    (f"{USUAL} -Fi p -Po a.hlsl", "p"),
]
REFUSED = ["'-Zi '", "'-T cs_6_2 '", "'-E other '", "'-HV 2018 -Zi'", "-zi", "'-Fo '"]


@pytest.fixture(params=["hlslc", "dxc"])
def compiler(request: pytest.FixtureRequest, tmp_path: Path) -> Program:
    write_files(tmp_path, {"a.hlsl": SHADER, "inc/n.hlsli": "// empty\n"})
    (tmp_path / "o").mkdir()
    program: Program = request.getfixturevalue(request.param)
    return program


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("command", "written"), COMMANDS)
def test_taken(compiler: Program, command: str, written: str) -> None:
    before = files_in(compiler.cwd)
    compiler(*shlex.split(command))
    assert files_in(compiler.cwd) - before == set(written.split(","))


@pytest.mark.parametrize("word", REFUSED)
def test_refused(compiler: Program, word: str) -> None:
    compiler.refuses(*shlex.split(f"{USUAL} a.hlsl {word}"))


def test_word_that_is_passed_over_is_named(hlslc: Program) -> None:
    (hlslc.cwd / "a.hlsl").write_text("int a;")
    assert "'/Gpp' is neither an option nor a file" in hlslc("-P", "/Gpp", "a.hlsl").stderr
