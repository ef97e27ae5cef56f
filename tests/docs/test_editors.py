"""The settings that the page on editors shows."""

import json
import re
from pathlib import Path

import pytest

from harness.samples import TRUNCATES, write_files
from harness.tools import ROOT, Program

PAGE = (ROOT / "docs/editors.md").read_text()
FILES = {
    "my shader.hlsl": TRUNCATES + '#include "b.hlsli"\n',
    "b.hlsli": "int f() { return missing; }\n",
}


def blocks(language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)


@pytest.fixture(autouse=True)
def _files(tmp_path: Path) -> None:
    write_files(tmp_path, FILES)


def test_vim_lists_the_mistakes_on_saving(search_path: str, tmp_path: Path) -> None:
    write_files(tmp_path, {"vimrc": blocks("vim")[0]})
    listing = "map(getqflist(), {_, m -> join([bufname(m.bufnr), m.lnum, m.col, m.type], ':')})"
    commands = ["+write", f"+call writefile({listing}, 'list')", "+qall!"]
    env = {"PATH": search_path, "SHELL": "/bin/sh"}
    vim = Program(Path("vim"), tmp_path)
    vim("-N", "-u", "vimrc", "-i", "NONE", "-n", "-es", *commands, "my shader.hlsl", env=env)
    listed = (tmp_path / "list").read_text().splitlines()
    assert listed == ["my shader.hlsl:3:22:w", "b.hlsli:1:18:e"]


def test_task_of_vs_code_matches_the_messages(hlslc: Program) -> None:
    tasks, key = map(json.loads, blocks("json"))
    (task,) = tasks["tasks"]
    assert key["args"]["commands"][1]["args"] == task["label"]
    messages = hlslc.refuses(*(arg.replace("${file}", "my shader.hlsl") for arg in task["args"]))
    pattern = task["problemMatcher"]["pattern"]
    found = [
        match.group(*(pattern[part] for part in ("file", "line", "column", "severity")))
        for match in re.finditer(pattern["regexp"], messages, re.M)
    ]
    assert found == [("my shader.hlsl", "3", "22", "warning"), ("b.hlsli", "1", "18", "error")]
