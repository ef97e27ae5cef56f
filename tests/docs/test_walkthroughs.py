"""Follows the pages that a reader follows at a terminal.

A block after a line that ends in "`NAME`:" is saved under that name. In a `console` block, each
command must print what stands below it, where a line `...` stands for any lines.
"""

import os
import re
from pathlib import Path

import pytest

from harness.tools import ROOT, Program

BLOCK = re.compile(r"(?:`([\w.]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.M | re.S)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)


def pattern_of(output: str) -> str:
    lines = output.splitlines(keepends=True)
    return "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)


@pytest.mark.parametrize("page", ["tutorial.md", "pipelines.md", "internals/contributing.md"])
def test_commands_print_what_the_page_shows(page: str, build: Path, tmp_path: Path) -> None:
    shell = Program(Path("sh"), tmp_path)
    # An outer Make would have the inner one announce its folder.
    env = {"PATH": f"{build}:{os.environ['PATH']}", "MAKEFLAGS": "", "MAKELEVEL": "0"}
    commands = 0
    for name, language, text in BLOCK.findall((ROOT / "docs" / page).read_text()):
        if language == "console":
            for command, shown in COMMAND.findall(text):
                done = shell.run("-c", f"exec 2>&1; {command}", env=env)
                assert re.fullmatch(pattern_of(shown), done.stdout), f"$ {command}\n{done.stdout}"
                assert (done.returncode != 0) == ("error:" in shown), command
                commands += 1
        elif name:
            (tmp_path / name).write_text(text)
    assert commands
