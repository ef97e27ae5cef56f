"""@file stands for the arguments in that file."""

from pathlib import Path

import pytest

from harness.samples import write_files
from harness.tools import Program


def value_of_n(hlslc: Program, response: bytes) -> str:
    (hlslc.cwd / "n.hlsl").write_text("N\n")
    (hlslc.cwd / "args").write_bytes(response)
    return hlslc("@args", "-P", "-Fi", "-", "n.hlsl").stdout.strip().splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-D N=1", "1"),
        ("# -D N=2\n  -D\n\tN=1\n\n", "1"),
        ('-D "N=a + b"', "a + b"),
        ("-D 'N=a + b'", "a + b"),
        ('-DN="a + "b', "a + b"),
        (r"-DN=\"text\"", '"text"'),
        (r"""-D 'N="a\\b"' """, r'"a\\b"'),
        (r"-DN=\"a\nb\"", r'"a\nb"'),
    ],
)
def test_quoting(hlslc: Program, text: str, value: str) -> None:
    assert value_of_n(hlslc, text.encode()) == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(hlslc: Program, encoding: str) -> None:
    assert value_of_n(hlslc, "-D\r\nN=7\r\n".encode(encoding)) == "7"


def test_one_may_name_another(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"inner args": "-D N=3"})
    assert value_of_n(hlslc, b'"@inner args"') == "3"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('-nologo\n-D "N=1', 'args:2: error: the line ends before the closing "'),
        ("-D \u201cN=1\u201d", "args:1: error: found U+201C"),
        ("-T\u00a0cs_6_0", "args:1: error: found U+00A0"),
        ("\u2013T cs_6_0", "args:1: error: found U+2013"),
        ("@args", "does 'args' name itself?"),
        ("@absent", "cannot read 'absent'"),
    ],
)
def test_faults(hlslc: Program, tmp_path: Path, text: str, message: str) -> None:
    write_files(tmp_path, {"args": text})
    assert message in hlslc.refuses("@args")
