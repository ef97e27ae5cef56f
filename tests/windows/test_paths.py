"""The names that Windows has for files."""

import os
from pathlib import Path

import pytest

from harness.samples import CS, EMPTY, names_in, write_files
from harness.tools import Program
from harness.wine import windows_path

pytestmark = pytest.mark.windows_only("it is about Windows' paths")

FILES = {
    "src/a.hlsl": '#include "beside.h"\n#include <far.h>\n' + EMPTY,
    "src/beside.h": "#pragma once\nstruct Beside {};\n",
    "inc/far.h": '#include "..\\SRC\\Beside.H"\n',
}


@pytest.fixture
def container(hlslc: Program, tmp_path: Path) -> bytes:
    write_files(tmp_path, FILES)
    hlslc(*CS, "src/a.hlsl", "-I", "inc", "-Fo", "expected")
    return (tmp_path / "expected").read_bytes()


@pytest.fixture
def share(tmp_path: Path) -> str:
    """The test's folder, as a share of a server."""
    server = Path(os.environ["WINEPREFIX"], "dosdevices/unc", tmp_path.parent.name)
    server.mkdir(parents=True, exist_ok=True)
    (server / tmp_path.name).symlink_to(tmp_path)
    return f"\\\\{server.name}\\{tmp_path.name}"


@pytest.mark.parametrize(
    "start", ["", ".\\", "Z:", "{drive}\\", "{drive}/", "\\\\?\\{drive}\\", "{share}\\", "{share}/"]
)
def test_every_form_of_path(hlslc: Program, container: bytes, share: str, start: str) -> None:
    start = start.format(drive=windows_path(hlslc.cwd), share=share)
    if start.endswith("/"):
        start = start.replace("\\", "/")
    hlslc(*CS, f"{start}src\\a.hlsl", "/I", f"{start}inc\\", "/Fo", f"{start}new\\deep\\a.dxil")
    assert (hlslc.cwd / "new/deep/a.dxil").read_bytes() == container


@pytest.mark.usefixtures("container")
@pytest.mark.parametrize("start", ["{drive}", "{share}"])
def test_include_names_a_full_path(hlslc: Program, share: str, start: str) -> None:
    start = start.format(drive=windows_path(hlslc.cwd), share=share)
    write_files(hlslc.cwd, {"other/b.hlsl": f'#include "{start}\\src\\beside.h"\n'})
    assert "struct Beside" in hlslc("-P", "-Fi", "-", "other\\b.hlsl").stdout


@pytest.mark.parametrize("folder", ["着色器 é 🎨", "/".join(["long" * 20] * 5)])
def test_unusual_folder(hlslc: Program, container: bytes, folder: str) -> None:
    write_files(hlslc.cwd / folder, FILES)
    hlslc(*CS, f"{folder}/src/a.hlsl", f"-I{folder}/inc", "-Fo", f"{folder}/out/a.dxil")
    assert (hlslc.cwd / folder / "out/a.dxil").read_bytes() == container
    assert f"{folder}/absent" in hlslc.refuses(*CS, f"{folder}/absent")


@pytest.mark.usefixtures("container")
@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("-Fo SRC\\A.HLSL", "is also the input"),
        ("-Fo inc\\..\\Inc\\FAR.h", "is also the input"),
        ("-Fo new\\é.dxil -Fh NEW/É.DXIL", "two outputs are both named"),
        ("-DN={a,A} -Fo {N}.dxil", "two permutations both write"),
        ("-Fo what?", "cannot write 'what?': The name is not valid on Windows"),
    ],
)
def test_output_that_is_refused(hlslc: Program, args: str, message: str) -> None:
    assert message in hlslc.refuses(*CS, "src/a.hlsl", "-Iinc", *args.split())
    assert {name: (hlslc.cwd / name).read_text() for name in FILES} == FILES


@pytest.mark.usefixtures("container")
def test_any_number_of_outputs_go_to_nul(hlslc: Program) -> None:
    hlslc(*CS, "src/a.hlsl", "-Iinc", "-Fo", "NUL", "-Fh", "nul")
    assert names_in(hlslc.cwd) == ["expected", "inc", "src"]


def test_option_is_no_folder_of_the_root(hlslc: Program) -> None:
    """Drive Z: has the folder /dev."""
    write_files(hlslc.cwd, {"a.hlsl": "ev"})
    assert hlslc("/Dev", "/P", "/Fi", "-", "a.hlsl").stdout.split()[-1] == "1"


def test_depfile_leaves_the_colon_of_a_drive(hlslc: Program) -> None:
    write_files(hlslc.cwd, {"a.hlsl": EMPTY})
    path = windows_path(hlslc.cwd / "a.hlsl")
    assert hlslc(*CS, path, "-M", "-MT", "all").stdout == f"all: {path}\n"
