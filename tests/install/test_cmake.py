"""hlslc_add_shaders, under each generator."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.samples import EMPTY, STORE_N, names_in, write_files
from harness.tools import Program

PROLOGUE = "cmake_minimum_required(VERSION 3.20)\nproject(p {})\nfind_package(hlslc REQUIRED)\n"
PERMUTED = {
    "a.hlsl": '#if N == 2\n#include "two é.hlsli"\n#endif\n' + STORE_N,
    "b.hlsl": "#include <shared.hlsli>\n" + EMPTY,
    "two é.hlsli": "// two\n",
    "include/shared.hlsli": "// shared\n",
}
TWO_CALLS = """
    hlslc_add_shaders(shaders SOURCES a.hlsl PERMUTATIONS N={1,2} DEFINES ${MORE} HEADERS)
    hlslc_add_shaders(shaders SOURCES b.hlsl INCLUDE_DIRECTORIES include)
"""


@dataclass
class Project:
    cmake: Program
    options: list[str]

    @property
    def folder(self) -> Path:
        return self.cmake.cwd

    def write(self, commands: str, files: dict[str, str], language: str = "NONE") -> None:
        write_files(self.folder, files | {"CMakeLists.txt": PROLOGUE.format(language) + commands})

    def configure(self, *options: str) -> str:
        return self.cmake("-B", "build", *self.options, *options).stderr

    def times(self) -> dict[str, int]:
        return {path.stem: path.stat().st_mtime_ns for path in self.folder.rglob("*.dxil")}

    def let_the_clock_tick(self) -> None:
        """Files that are written within a few milliseconds may have one date."""
        probe = self.folder / "probe"
        probe.touch()
        start = probe.stat().st_mtime_ns
        while probe.stat().st_mtime_ns == start:
            probe.touch()

    def build(self, *options: str) -> list[str]:
        """Returns the containers that it has written."""
        before = self.times()
        self.let_the_clock_tick()
        self.cmake("--build", "build", *options)
        self.let_the_clock_tick()
        return sorted(name for name, time in self.times().items() if time != before.get(name))

    def is_at_rest(self) -> bool:
        return "Updating" not in self.cmake("--build", "build").stdout


@pytest.fixture
def project(prefix: Path, toolchain: list[str], tmp_path: Path) -> Project:
    folder = tmp_path / "my project"
    folder.mkdir()
    (package,) = prefix.rglob("cmake/hlslc")
    return Project(
        Program(Path("cmake"), folder), [*toolchain, f"-Dhlslc_DIR={package}", "-GNinja"]
    )


@pytest.fixture(params=["Ninja", "Unix Makefiles"])
def any_project(project: Project, request: pytest.FixtureRequest) -> Project:
    project.options[-1] = "-G" + request.param
    return project


def test_only_the_jobs_that_a_change_concerns_run(any_project: Project) -> None:
    project, folder = any_project, any_project.folder
    project.write(TWO_CALLS, PERMUTED)
    project.configure()
    assert project.build() == ["a_1", "a_2", "b"]
    assert project.is_at_rest()
    for changed, rebuilt in {
        "two é.hlsli": ["a_2"],
        "include/shared.hlsli": ["b"],
        "a.hlsl": ["a_1", "a_2"],
        "CMakeLists.txt": [],
    }.items():
        (folder / changed).touch()
        assert project.build() == rebuilt
        assert project.is_at_rest()
    (folder / "build/shaders/a_1.h").unlink()
    assert project.build() == ["a_1"]
    project.configure("-DMORE=X")
    assert project.build() == ["a_1", "a_2"]
    assert project.is_at_rest()


def test_includes_come_and_go(any_project: Project) -> None:
    project = any_project
    project.write(TWO_CALLS, PERMUTED)
    project.configure()
    project.build()
    write_files(project.folder, {"b.hlsl": '#include "new.hlsli"\n' + EMPTY, "new.hlsli": ""})
    (project.folder / "include/shared.hlsli").unlink()
    assert project.build() == ["b"]
    (project.folder / "new.hlsli").touch()
    assert project.build() == ["b"]
    assert project.build() == []


def test_failed_job_runs_until_it_is_mended(any_project: Project) -> None:
    project = any_project
    project.write(TWO_CALLS, PERMUTED | {"two é.hlsli": "#error wrong\n"})
    project.configure()
    project.let_the_clock_tick()
    for _ in range(2):
        done = project.cmake.run("--build", "build")
        assert done.returncode != 0
        assert "two é.hlsli:1:2: error" in done.stdout + done.stderr
    write_files(project.folder, {"two é.hlsli": ""})
    assert project.build() == ["a_2"]
    assert project.is_at_rest()


def test_program_includes_the_headers_of_two_targets(any_project: Project) -> None:
    commands = """
        hlslc_add_shaders(small SOURCES a.hlsl DEFINES N=1 HEADERS STRUCTS)
        hlslc_add_shaders(large SOURCES a.hlsl DEFINES N=9 HEADERS STRUCTS PREFIX large_)
        add_executable(game game.c build/small/a.h)
        target_include_directories(game PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        add_dependencies(game large)
    """
    headers = [f"{target}/a.{kind}" for target in ("small", "large") for kind in ("h", "structs.h")]
    game = "".join(f'#include "{header}"\n' for header in headers)
    game += '_Static_assert(sizeof(a_Block) == 16 && sizeof(large_a_Block) == 144, "");\n'
    game += "int main(void) { return g_a[0] != g_large_a[0]; }\n"
    files = {"a.hlsl": "cbuffer Block { float4 v[N]; }\n" + EMPTY, "game.c": game}
    any_project.write(commands.replace("build/", "${CMAKE_CURRENT_BINARY_DIR}/"), files, "C")
    assert any_project.configure() == ""
    assert any_project.build("--target", "game") == ["a"]


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ("DEFINES N=1 ENTRIES main other", "a_main a_other"),
        (
            "ENTRY other PERMUTATIONS N={1,2} M={x,y} SUFFIX _cs",
            "a_1_x_cs a_1_y_cs a_2_x_cs a_2_y_cs",
        ),
        ('PERMUTATIONS "N={max(1, 2), -3}"', "a_-3 a_max_1_2"),
        ("ENTRIES main other PERMUTATIONS N={4} OUTPUT_NAME {entry}{N}{name}", "main4a other4a"),
    ],
)
def test_output_names(project: Project, arguments: str, names: str) -> None:
    project.write(f"hlslc_add_shaders(shaders SOURCES a.hlsl {arguments})", {"a.hlsl": STORE_N})
    project.configure()
    assert project.build() == names.split()


def test_each_job_has_its_entry_and_values(project: Project, hlslc: Program) -> None:
    call = "hlslc_add_shaders(s SOURCES a.hlsl ENTRIES main other PERMUTATIONS N={1,2} REFLECTION)"
    project.write(call, {"a.hlsl": STORE_N})
    project.configure()
    project.build()
    jobs = ["-Tcs_6_0", "-E{main,other}", "-DN={1,2}", "-Fo", "own/a_{entry}_{N}.dxil"]
    hlslc(project.folder / "a.hlsl", *jobs)
    built = project.folder / "build/s"
    for name in names_in(hlslc.cwd / "own"):
        assert (built / name).read_bytes() == (hlslc.cwd / "own" / name).read_bytes()
    assert json.loads((built / "a_other_2.json").read_text())["entries"][0]["threads"] == [2, 1, 1]


def test_arguments_arrive_as_they_were_written(project: Project) -> None:
    call = r"""hlslc_add_shaders(s SOURCES a.hlsl OPTIONS $<$<CONFIG:Debug>:-DDEBUG> -E start
        REFLECTION DEFINES [[FILE="it's a.hlsli"]] [[CHARACTERS='"' + '\\']]
        $<$<CONFIG:Debug>:MORE>)"""
    source = """#include FILE
        #if defined DEBUG && defined MORE
        RWBuffer<uint> InDebug;
        #define Out InDebug
        #else
        RWBuffer<uint> Out;
        #endif
        _Static_assert(CHARACTERS == 34 + 92, "");
        [numthreads(1, 1, 1)] void start() { Out[0] = 1; }
    """
    project.write(call, {"a.hlsl": source, "it's a.hlsli": ""})
    project.configure("-GNinja Multi-Config")
    for config in "Debug", "Release", "Debug":
        assert project.build("--config", config) == ["a"]
        reflection = (project.folder / "build/s/a.json").read_text()
        assert ("InDebug" in reflection) == (config == "Debug")


def test_emulator_runs_the_compiler(project: Project) -> None:
    commands = """
        get_property(own TARGET hlslc::hlslc PROPERTY CROSSCOMPILING_EMULATOR)
        set_property(TARGET hlslc::hlslc PROPERTY CROSSCOMPILING_EMULATOR
                     sh -c [[echo >> emulated && exec "$@"]] sh ${own})
    """
    project.write(commands + TWO_CALLS, PERMUTED)
    project.configure()
    assert len(project.build()) == 3
    assert (project.folder / "build/emulated").read_text() == "\n", "one process for all jobs"


def test_clash_of_c_names_is_a_warning(project: Project) -> None:
    calls = "".join(f"hlslc_add_shaders({name} SOURCES a.hlsl HEADERS)\n" for name in "st")
    project.write(calls, {"a.hlsl": EMPTY})
    assert "(g_a)" in project.configure()


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        ("hlslc_add_shaders(s SOURCES a.hlsl b/a.hlsl)", "written twice"),
        ("hlslc_add_shaders(s SOURCES a.hlsl PERMUTATIONS N={1,2} OUTPUT_NAME x)", "written twice"),
        ("hlslc_add_shaders(s SOURCES a.hlsl PERMUTATIONS N={1} OUTPUT_NAME {M})", "has {M}"),
        ("hlslc_add_shaders(s SOURCES a.hlsl PERMUTATIONS N=1,2)", "expected NAME={a,b}"),
        ("hlslc_add_shaders(s SOURCES a.hlsl ENTRY a ENTRIES b)", "usage:"),
        ("add_custom_target(s)\nhlslc_add_shaders(s SOURCES a.hlsl)", "is no target that"),
        (
            "hlslc_add_shaders(s SOURCES a.hlsl)\n"
            "hlslc_add_test(t PIPELINE t.yaml SHADERS s CONTAINERS b)",
            "has the output name 'b'",
        ),
    ],
)
def test_mistaken_call_is_refused(project: Project, commands: str, message: str) -> None:
    project.write(commands, {"a.hlsl": EMPTY})
    assert message in " ".join(project.cmake.refuses("-B", "build", *project.options).split())
