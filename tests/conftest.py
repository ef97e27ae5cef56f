"""Collects the shader tests, and gives the other tests their programs."""

import os
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.shader_test import Shader, ShaderRun
from harness.tools import (
    ROOT,
    Program,
    built_program,
    command_for,
    has_dxc,
    is_sanitized,
    reference_tool,
)
from harness.wine import is_for_windows, wine_session


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--build", default=ROOT / "build", help="the folder that holds hlslc")


def build_folder(config: pytest.Config) -> Path:
    return Path(config.getoption("build")).resolve()


def pytest_configure(config: pytest.Config) -> None:
    if is_for_windows(build_folder(config)) and not hasattr(config, "workerinput"):
        session = ExitStack()
        session.enter_context(wine_session(build_folder(config)))
        config.add_cleanup(session.close)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """A test that is marked for the other system is skipped, for the reason that the mark gives."""
    other = "linux_only" if is_for_windows(build_folder(config)) else "windows_only"
    for item in items:
        if mark := item.get_closest_marker(other):
            item.add_marker(pytest.mark.skip(reason=mark.args[0]))


@pytest.fixture(scope="session")
def on_windows(build: Path) -> bool:
    return is_for_windows(build)


@pytest.fixture(scope="session")
def build(pytestconfig: pytest.Config) -> Path:
    return build_folder(pytestconfig)


@pytest.fixture(scope="session")
def unsanitized(build: Path) -> None:
    """For the tests of what a sanitizer replaces: the heap, and the way of linking."""
    if is_sanitized(build):
        pytest.skip("the build has a sanitizer")


@pytest.fixture
def hlslc(build: Path, tmp_path: Path) -> Program:
    """Like each program here, it runs in the test's tmp_path."""
    return Program(built_program(build / "hlslc"), tmp_path)


@pytest.fixture
def hlslc_run(build: Path, tmp_path: Path) -> Program:
    return Program(built_program(build / "hlslc-run"), tmp_path)


@pytest.fixture(scope="session")
def search_path(build: Path, tmp_path_factory: pytest.TempPathFactory) -> str:
    """A PATH on which a shell finds hlslc and hlslc-run."""
    folder = tmp_path_factory.mktemp("commands")
    for name in "hlslc", "hlslc-run":
        command = shlex.join(command_for(build / name))
        (folder / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


@pytest.fixture
def dxc(tmp_path: Path) -> Program:
    return reference_tool("dxc", tmp_path)


@pytest.fixture
def dxa(tmp_path: Path) -> Program:
    return reference_tool("dxa", tmp_path)


@pytest.fixture
def dxv(tmp_path: Path) -> Program:
    return reference_tool("dxv", tmp_path)


class ShaderItem(pytest.Item):
    shader: Shader
    args: str

    def runtest(self) -> None:
        if not self.args:
            pytest.fail("no ARGS line; a shader that is no test belongs in data/", pytrace=False)
        with tempfile.TemporaryDirectory(prefix="hlslc-test-") as scratch:
            ShaderRun(self.shader, self.args, build_folder(self.config), Path(scratch)).check()

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name} {self.args}"


class ShaderFile(pytest.File):
    def collect(self) -> Iterator[ShaderItem]:
        shader = Shader(self.path)
        for args in shader.directives("ARGS") or [""]:
            item = ShaderItem.from_parent(self, name=args or "ARGS")
            item.shader, item.args = shader, args
            yield item


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix != ".hlsl":
        return None
    collector: ShaderFile = ShaderFile.from_parent(parent, path=file_path)
    return collector


def pytest_unconfigure(config: pytest.Config) -> None:
    """The last line has one form, whatever happened."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if not reporter or hasattr(config, "workerinput"):
        return
    if not has_dxc():
        reporter.write_line("DXC is not in DXC_BIN, so no container was checked by its validator")
    passed, failed, errors = (len(reporter.stats.get(k, [])) for k in ("passed", "failed", "error"))
    reporter.write_line(f"{passed} passed, {failed + errors} failed")
