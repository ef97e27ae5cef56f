"""examples/project, built by CMake against an installed copy and tested by CTest."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from harness.tools import ROOT, Program
from harness.walkthrough import PROJECT_HEADING, follow

EXAMPLE = ROOT / "examples/project"
TUTORIAL = (ROOT / "docs/tutorial.md").read_text().split(PROJECT_HEADING)[1]
GUARD = re.compile(r"GroupMemoryBarrierWithGroupSync\(\);|InterlockedAdd\((.*), (.*)\);")
GUARDS = {
    f"{path.name}:{path.read_text().count(chr(10), 0, match.start()) + 1}": (path.name, match)
    for path in sorted(EXAMPLE.glob("shaders/*.hlsl"))
    for match in GUARD.finditer(path.read_text())
}


def copy_of_example(folder: Path) -> Path:
    return Path(shutil.copytree(EXAMPLE, folder / "my project", ignore=lambda *_: ["build"]))


def build_and_test(project: Path, *options: str) -> tuple[int, str]:
    Program(Path("cmake"), project)("--build", "build")
    done = Program(Path("ctest"), project).run("--test-dir", "build", *options)
    return done.returncode, done.stdout


@pytest.fixture(scope="module")
def project(prefix: Path, toolchain: list[str], tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = copy_of_example(tmp_path_factory.mktemp("project"))
    Program(Path("cmake"), folder)(
        "-B", "build", "-GNinja", *toolchain, f"-DCMAKE_PREFIX_PATH={prefix}"
    )
    return folder


def test_its_tests_pass(project: Path) -> None:
    status, printed = build_and_test(project, "--output-on-failure")
    assert status == 0, printed
    assert "0 tests failed out of 4" in printed
    assert "16 bytes of constants" in Program(project / "build/host", project)().stdout


@pytest.mark.parametrize("guard", GUARDS)
def test_lost_barrier_or_atomic_fails_at_a_line(project: Path, guard: str) -> None:
    name, match = GUARDS[guard]
    unguarded = f"{match[1]} += {match[2]};" if match[1] else ""
    shader = project / "shaders" / name
    shader.write_text(match.string[: match.start()] + unguarded + match.string[match.end() :])
    try:
        status, printed = build_and_test(project, "--output-on-failure", "-R", shader.stem)
    finally:
        shader.write_text(match.string)
    assert status != 0
    assert re.search(rf"{name}:\d+: error: race on .*{name}:\d+", printed), printed
    if unguarded:
        assert f"{guard}: error: race" in printed


@pytest.mark.linux_only("its commands are those of Linux")
def test_tutorial_prints_what_it_shows(prefix: Path, tmp_path: Path) -> None:
    follow(TUTORIAL, copy_of_example(tmp_path), f"{prefix}/bin:{os.environ['PATH']}")


@pytest.mark.parametrize(
    ("language", "name"), [("cmake", "CMakeLists.txt"), ("yaml", "tests/blur.yaml")]
)
def test_tutorial_quotes_the_files(language: str, name: str) -> None:
    (quoted,) = re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.S)
    assert set(quoted.splitlines()) <= set((EXAMPLE / name).read_text().splitlines())


def test_expected_results_are_those_of_the_script(tmp_path: Path) -> None:
    def contents(folder: Path) -> dict[str, bytes]:
        return {
            path.name: Image.open(path).tobytes() if path.suffix == ".png" else path.read_bytes()
            for path in folder.iterdir()
        }

    Program(Path(sys.executable), tmp_path)(shutil.copy(EXAMPLE / "tests/make_data.py", tmp_path))
    assert contents(tmp_path / "data") == contents(EXAMPLE / "tests/data")
