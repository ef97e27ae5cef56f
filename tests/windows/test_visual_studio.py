"""The command lines of MSBuild's FxCompile task, in the form that its logs show."""

import re
import shutil
from pathlib import Path

import pytest

from harness.samples import STORE_N, write_files
from harness.tools import Program
from harness.wine import windows_path

pytestmark = pytest.mark.windows_only("only Windows splits these lines")

OUTPUTS = r'/Fh "obj\x64\Debug\\Compiled Shaders\a.hlsl.h" /Fo "bin\x64\a.cso" /Vn "g_pa"'
LINES = [
    rf'/I"{{project}}\\" /Iinc/shaders /nologo /T cs_6_3 {OUTPUTS} /D N=3 /Od /Zi Shaders\a.hlsl',
    rf'/I"{{project}}" /D"N=3" /Zi /E"main" /Tcs_6_0 {OUTPUTS} /nologo "Shaders\a.hlsl"',
    rf"/I. /D N=3 /nologo /T lib_6_3 {OUTPUTS} /all_resources_bound /WX /Qembed_debug /Zi"
    r" /enable_unbounded_descriptor_tables Shaders\a.hlsl",
]
# What MSBuild takes for an error at a place, and lists so that it can be clicked.
LISTED = re.compile(r"^\s*(.*):(\d+):(\d+): error:", re.M)


@pytest.fixture
def project(hlslc: Program, tmp_path: Path) -> Path:
    write_files(tmp_path, {"Shaders/a.hlsl": "#include <store.hlsli>\n", "store.hlsli": STORE_N})
    shutil.copy(hlslc.path, tmp_path / "dxc.exe")
    return tmp_path


def run_line(project: Path, line: str) -> tuple[int, str]:
    """Through cmd, which passes the line on as it is."""
    write_files(project, {"task.bat": f"@.\\dxc.exe {line}\r\n"})
    done = Program(Path("cmd.exe"), project).run("/c", "task.bat")
    return done.returncode, done.stderr


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("in_response_file", [False, True])
def test_task_gets_its_outputs(project: Path, line: str, in_response_file: bool) -> None:
    line = line.format(project=windows_path(project))
    if in_response_file:
        (project / "the task.rsp").write_text(line + "\r\n", encoding="utf-16")
        line = f'@"{windows_path(project)}\\the task.rsp"'
    status, errors = run_line(project, line)
    assert status == 0, errors
    assert (project / "bin/x64/a.cso").read_bytes().startswith(b"DXBC")
    assert "g_pa[]" in (project / "obj/x64/Debug/Compiled Shaders/a.hlsl.h").read_text()


def test_error_is_listed_at_its_place(project: Path) -> None:
    status, errors = run_line(
        project, LINES[1].format(project=windows_path(project)).replace("N=3", "M")
    )
    assert status == 1
    file, line, column = LISTED.findall(errors)[0]
    assert (file.replace("/", "\\"), line, column) == (
        windows_path(project / "store.hlsli"),
        "2",
        "46",
    )
