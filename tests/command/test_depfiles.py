"""-M, -MD and -MF, as Make and Ninja read them."""

import os
import shlex
from pathlib import Path

import pytest

from harness.samples import CS, EMPTY, write_files
from harness.tools import Program


@pytest.fixture(autouse=True)
def _shader(tmp_path: Path) -> None:
    source = '#include "b.h"\n#include "b.h"\n#if 0\n#include "unread.h"\n#endif\n' + EMPTY
    write_files(tmp_path, {"a.hlsl": source, "b.h": "#include <c.h>\n", "inc/c.h": ""})


RULE = ": a.hlsl \\\n  b.h \\\n  inc/c.h\n"
ARGS = (*CS, "-I", "inc", "a.hlsl")


def test_rule_is_written_with_the_container(hlslc: Program, tmp_path: Path) -> None:
    hlslc(*ARGS, "-Fo", "out/a.dxil", "-MF", "out/a.d")
    assert (tmp_path / "out/a.d").read_text() == "out/a.dxil" + RULE
    assert (tmp_path / "out/a.dxil").read_bytes().startswith(b"DXBC")


def test_default_name_and_target(hlslc: Program, tmp_path: Path) -> None:
    hlslc(*ARGS, "-Fh", "a.h", "-MD")
    assert (tmp_path / "a.d").read_text() == "a.h" + RULE


def test_rule_is_printed(hlslc: Program) -> None:
    assert hlslc(*ARGS, "-M", "-MT", "all", "-MP").stdout == "all" + RULE + "b.h:\ninc/c.h:\n"


@pytest.mark.parametrize(
    "header",
    [
        "two words.h",
        "sharp#.h",
        "cost$.h",
        pytest.param("a:b.h", marks=pytest.mark.linux_only("Windows allows no such name")),
        "caf\u00e9.h",
    ],
)
@pytest.mark.parametrize("tool", ["make", "ninja"])
def test_build_tools_read_odd_names(hlslc: Program, tmp_path: Path, tool: str, header: str) -> None:
    compiler = shlex.join(hlslc.command)
    command = f"echo compiling && {compiler} -T cs_6_0 odd.hlsl -Fo 'the output' -MF odd.d"
    write_files(
        tmp_path,
        {
            "odd.hlsl": f'#include "{header}"\n{EMPTY}',
            header: "",
            "Makefile": f"the\\ output:\n\t{command}\n-include odd.d\n",
            "build.ninja": f"rule hlsl\n command = {command}\n depfile = odd.d\n"
            "build the$ output: hlsl\n",
        },
    )
    build = Program(Path(tool), tmp_path)
    assert "compiling" in build().stdout
    assert "compiling" not in build().stdout
    later = (tmp_path / "the output").stat().st_mtime + 10
    os.utime(tmp_path / header, (later, later))
    assert "compiling" in build().stdout
