"""Follows a page as a reader does at a terminal.

A block after a line that ends in "`NAME`:" is saved under that name. In a `console` block, each
command must print what stands below it, where a line `...` stands for any lines, and `...` within
a line for any text.
"""

import re
from pathlib import Path

from harness.tools import Program

BLOCK = re.compile(r"(?:`([\w.]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.M | re.S)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)
# From here on, the tutorial needs an installed copy.
PROJECT_HEADING = "## A whole project\n"


def pattern_of(output: str) -> str:
    return "".join(
        r"(?:.*\n)*" if line == "...\n" else ".*".join(map(re.escape, line.split("...")))
        for line in output.splitlines(keepends=True)
    )


def follow(page: str, folder: Path, path: str) -> None:
    shell = Program(Path("sh"), folder)
    # An outer Make would have the inner one announce its folder.
    env = {"PATH": path, "MAKEFLAGS": "", "MAKELEVEL": "0"}
    commands = 0
    for name, language, text in BLOCK.findall(page):
        if language == "console":
            for command, shown in COMMAND.findall(text):
                done = shell.run("-c", f"exec 2>&1; {command}", env=env)
                assert re.fullmatch(pattern_of(shown), done.stdout), f"$ {command}\n{done.stdout}"
                assert (done.returncode != 0) == ("error:" in shown), command
                commands += 1
        elif name:
            (folder / name).write_text(text)
    assert commands
