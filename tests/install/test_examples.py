"""The Debian package, unpacked outside the checkout, and the examples built against it."""

import os
import shlex
import shutil
from pathlib import Path

import pytest

from harness.samples import names_in, write_files
from harness.tools import ROOT, Program, validate

pytestmark = pytest.mark.linux_only("it is about the Debian package")

# For each example: the commands that configure it and build it.
BUILDS = {
    "cmake with make": ("cmake", "cmake -B build", "cmake --build build"),
    "cmake with ninja": ("cmake", "cmake -B build -G Ninja", "cmake --build build"),
    "meson": ("meson", "meson setup build", "ninja -C build"),
    "make": ("make", "true", "make"),
}


@pytest.fixture
def examples(tmp_path: Path) -> Path:
    return Path(shutil.copytree(ROOT / "examples", tmp_path / "my examples"))


def shell(prefix: Path, cwd: Path, command: str) -> str:
    (library,) = prefix.rglob("libhlslc.a")
    environment = {
        "PATH": f"{prefix}/bin:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": str(library.parent / "pkgconfig"),
        "PKG_CONFIG_SYSROOT_DIR": str(prefix.parent),
        "LD_LIBRARY_PATH": str(library.parent),
    }
    return Program(Path("sh"), cwd)("-c", command, env=environment).stdout


def test_contents(prefix: Path) -> None:
    assert names_in(prefix / "bin") == ["hlslc", "hlslc-run"]
    assert names_in(prefix / "share/man/man1") == ["hlslc-run.1.gz", "hlslc.1.gz"]
    assert [path.parent.name for path in prefix.rglob("libdxcompiler*")] == ["hlslc"]
    assert (prefix / "bin/hlslc").stat().st_size < 10_000_000
    assert "LLVM" not in shell(prefix, prefix, "readelf -d bin/* $(find . -name '*.so')")


@pytest.mark.parametrize("name", BUILDS)
def test_header_rebuilds_just_its_shaders(prefix: Path, examples: Path, name: str) -> None:
    folder, configure, build = BUILDS[name]

    def build_times() -> dict[str, int]:
        shell(prefix, examples / folder, build)
        return {path.stem: path.stat().st_mtime_ns for path in examples.rglob("*.dxil")}

    shell(prefix, examples / folder, configure)
    first = build_times()
    assert sorted(first) == ["blur", "histogram", "tonemap"]
    assert build_times() == first
    (examples / "shaders/color.hlsli").touch()
    rebuilt = [shader for shader, time in build_times().items() if time != first[shader]]
    assert sorted(rebuilt) == ["histogram", "tonemap"]


def test_cmake_hands_other_stages_over(prefix: Path, tmp_path: Path) -> None:
    project = """
        cmake_minimum_required(VERSION 3.20)
        project(hull C)
        find_package(hlslc REQUIRED)
        hlslc_add_shaders(shaders SOURCES a.hlsl PROFILE hs_6_0)
    """
    mock = '#!/bin/sh\nwhile [ "$1" != -Fo ]; do shift; done\necho compiled > "$2"\n'
    files = {"a.hlsl": '#include "a.hlsli"\n', "a.hlsli": "// a\n", "mock": mock}
    write_files(tmp_path, files | {"CMakeLists.txt": project})
    (tmp_path / "mock").chmod(0o755)
    shell(prefix, tmp_path, 'cmake -B build -G Ninja "-DHLSLC_FALLBACK=$PWD/mock"')
    assert "Compiling shader a" in shell(prefix, tmp_path, "ninja -C build")
    assert (tmp_path / "build/shaders/a.dxil").read_text() == "compiled\n"
    assert "no work to do" in shell(prefix, tmp_path, "ninja -C build")
    (tmp_path / "a.hlsli").touch()
    assert "Compiling shader a" in shell(prefix, tmp_path, "ninja -C build")


def test_cmake_compiles_two_entries_of_one_source(prefix: Path, tmp_path: Path) -> None:
    project = """
        cmake_minimum_required(VERSION 3.20)
        project(mesh C)
        find_package(hlslc REQUIRED)
        foreach(stage vs ps)
          hlslc_add_shaders(${stage} SOURCES a.hlsl PROFILE ${stage}_6_0 ENTRY ${stage}
                            SUFFIX _${stage} OUTPUT_DIRECTORY out HEADERS)
        endforeach()
    """
    source = "float4 vs() : SV_Position { return 0; }\nfloat4 ps() : SV_Target { return 1; }\n"
    write_files(tmp_path, {"a.hlsl": source, "CMakeLists.txt": project})
    shell(prefix, tmp_path, "cmake -B build -G Ninja && ninja -C build")
    assert b"SV_Position" in (tmp_path / "build/out/a_vs.dxil").read_bytes()
    assert b"SV_Target" in (tmp_path / "build/out/a_ps.dxil").read_bytes()
    assert "g_a_ps[]" in (tmp_path / "build/out/a_ps.h").read_text()


def test_batch(prefix: Path, examples: Path) -> None:
    shell(prefix, examples / "shaders", "hlslc --batch shaders.batch")
    containers = list(examples.rglob("*.dxil"))
    assert len(containers) == 5
    for container in containers:
        validate(container)


@pytest.mark.parametrize(
    "flags",
    ["$(pkg-config --cflags --libs hlslc)", "-static $(pkg-config --static --cflags --libs hlslc)"],
)
def test_library_client(prefix: Path, examples: Path, flags: str) -> None:
    printed = shell(prefix, examples / "library", f"cc client.c {flags} -o client && ./client")
    assert '"Values"' in printed


@pytest.mark.parametrize("library", ["libhlslc.a", "libhlslc.so"])
def test_library_lives_beside_another_llvm(prefix: Path, examples: Path, library: str) -> None:
    (path,) = prefix.rglob(library)
    llvm = "-Wl,--no-as-needed $(llvm-config-22 --ldflags --libs) -lstdc++ -lm"
    link = f"cc client.c -I {shlex.quote(str(prefix))}/include {shlex.quote(str(path))} {llvm}"
    assert '"Values"' in shell(prefix, examples / "library", f"{link} && ./a.out")
