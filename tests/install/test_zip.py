"""The package for Windows, unpacked outside the checkout."""

import re
import shutil
from pathlib import Path

import pytest

from harness.samples import names_in, write_files
from harness.tools import LLVM_BIN, ROOT, Program

pytestmark = pytest.mark.windows_only("it is about the package for Windows")

BINARIES = """bin/hlslc.exe bin/hlslc-run.exe bin/hlslc.dll lib/hlslc/dxc.exe
lib/hlslc/dxcompiler.dll""".split()
OF_WINDOWS = {"advapi32.dll", "kernel32.dll", "msvcrt.dll", "ole32.dll", "shell32.dll"}


def test_contents(prefix: Path) -> None:
    assert names_in(prefix) == ["LICENSE.txt", "README.txt", "bin", "include", "lib", "licenses"]
    assert names_in(prefix / "lib") == ["cmake", "hlslc", "hlslc.lib"]
    assert {"LLVM.txt", "LGPL-3.txt", "OpenEXR.txt"} <= set(names_in(prefix / "licenses"))


@pytest.mark.parametrize("name", BINARIES)
def test_needs_only_the_dlls_of_windows(prefix: Path, name: str) -> None:
    imports = Program(LLVM_BIN / "llvm-readobj", prefix)("--coff-imports", name).stdout
    assert {"kernel32.dll"} <= set(re.findall(r"name: (\S+)", imports.lower())) <= OF_WINDOWS


@pytest.mark.parametrize("name", BINARIES)
def test_has_its_version(prefix: Path, build: Path, hlslc: Program, name: str) -> None:
    version = Program(build / "tests/windows/engine", prefix)(name, "version").stdout.strip()
    assert version in hlslc("--version").stdout.split()


def test_library_client(prefix: Path, toolchain: list[str], tmp_path: Path) -> None:
    project = """
        cmake_minimum_required(VERSION 3.20)
        project(client C)
        find_package(hlslc REQUIRED)
        add_executable(client client.c)
        target_link_libraries(client hlslc::library)
    """
    write_files(tmp_path, {"CMakeLists.txt": project})
    shutil.copy(ROOT / "examples/library/client.c", tmp_path)
    cmake = Program(Path("cmake"), tmp_path)
    cmake("-B", "build", "-GNinja", *toolchain, f"-DCMAKE_PREFIX_PATH={prefix}")
    cmake("--build", "build")
    shutil.copy(prefix / "bin/hlslc.dll", tmp_path / "build")
    assert '"Values"' in Program(tmp_path / "build/client", tmp_path)().stdout
