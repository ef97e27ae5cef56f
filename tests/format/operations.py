"""Reads data/operations.txt, and finds what a compiler makes of its rows."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from format.bitcode import Module
from format.calls import Listing
from format.facts import counters
from harness.tools import Program, container_parts

DATA = Path(__file__).parent / "data"
FUNCTION_TABLE = 4


@dataclass(frozen=True)
class Row:
    pins: list[str]
    code: str
    stage: str
    model: int  # the first, 6.N, in which a shader of that stage has the call
    call: str
    effects: str


def read_rows(name: str) -> list[Row]:
    text = re.sub(r"^(#.*)?\n", "", (DATA / name).read_text(), flags=re.M)
    pattern = r"([\w ]+): (.*)\n    (?:([vp]s) )?6\.(\d) (.*)\n(?:    (.*)\n)?"
    assert not re.sub(pattern, "", text), f"{name} has a damaged row"
    return [
        Row(pins.split(), code, stage or "cs", int(model), call, effects)
        for pins, code, stage, model, call, effects in re.findall(pattern, text)
    ]


def try_compile(
    compiler: Program, code: str, stage: str, model: int, profile: str = ""
) -> Path | None:
    profile = f"{profile or stage}_6_{model}"
    options = ["-T", profile, "-validator-version", "1.9", "-D", f"CODE={code}", f"-DIN_{stage}"]
    if "half" in code:
        options.append("-enable-16bit-types")
    if "inner" in code:
        options.append("-DINNER")
    container = compiler.cwd / f"{profile}.dxil"
    failed = compiler.run(*options, DATA / "operation.hlsl", "-Fo", container).returncode
    return None if failed else container


def calls_in(hlslc: Program, container: Path | None) -> set[str]:
    return Listing(hlslc("-dumpbin", container).stdout).calls() if container else set()


def function_needs(rdat: bytes) -> str:
    """Of a library's only function."""
    (count,) = struct.unpack_from("<I", rdat, 4)
    starts = struct.unpack_from(f"<{count}I", rdat, 8)
    (table,) = (at for at in starts if rdat[at] == FUNCTION_TABLE)
    features, stages, model = struct.unpack_from("<QIB", rdat, table + 16 + 28)
    return f"needs {model >> 4}.{model & 15}, stages {stages:#x}, features {features:#x}"


def effects_of(shader: Path, library: Path) -> str:
    """How the shader's STAT counts the code, and what the library's RDAT says that it needs."""
    stat = Module(container_parts(shader.read_bytes())["STAT"], shader.parent)
    return f"{counters(stat)}; {function_needs(container_parts(library.read_bytes())['RDAT'])}"
