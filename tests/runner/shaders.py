"""Small shaders and pipelines for the tests of hlslc-run."""

import json
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from harness.tools import Done, Program

Mapping = dict[str, Any]

BUFFERS = """\
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
"""
WORDS = 64
MISMATCH, ERROR = 1, 3


def compile_shader(
    hlslc: Program,
    body: str,
    *options: str,
    declarations: str = "",
    threads: int = 4,
    name: str = "a",
) -> str:
    """The declarations are line 3 of the source, and the body starts on line 5."""
    entry = f"[numthreads({threads}, 1, 1)] void main(uint id : SV_DispatchThreadID) {{"
    (hlslc.cwd / f"{name}.hlsl").write_text(f"{BUFFERS}{declarations}\n{entry}\n{body}\n}}\n")
    hlslc("-T", "cs_6_6", *options, f"{name}.hlsl", "-Fo", f"{name}.dxil")
    return f"{name}.dxil"


def bound(name: str, kind: str, register: int) -> Mapping:
    return {"Name": name, "Kind": kind, "DirectXBinding": {"Register": register}}


def pipeline(groups: int = 1) -> Mapping:
    """Word i of In is i."""
    resources = [bound("In", "StructuredBuffer", 0), bound("Out", "RWStructuredBuffer", 0)]
    return {
        "Buffers": [
            {"Name": "In", "Format": "UInt32", "Data": list(range(WORDS))},
            {"Name": "Out", "Format": "UInt32", "FillSize": 4 * WORDS},
        ],
        "DescriptorSets": [{"Resources": resources}],
    } | ({"DispatchParameters": {"DispatchGroupCount": [groups, 1, 1]}} if groups > 1 else {})


def save(program: Program, description: Mapping) -> str:
    (program.cwd / "pipeline.yaml").write_text(json.dumps(description))
    return "pipeline.yaml"


@dataclass(frozen=True)
class Project:
    """A folder in which shaders are compiled and pipelines are run, under --strict."""

    hlslc: Program
    runner: Program

    @property
    def folder(self) -> Path:
        return self.hlslc.cwd

    def compile(self, source: str, *options: str, name: str = "a") -> str:
        (self.folder / "source.hlsl").write_text(source)
        profile = [] if "-T" in options else ["-T", "cs_6_6"]
        self.hlslc(*profile, *options, "source.hlsl", "-Fo", f"{name}.dxil")
        return f"{name}.dxil"

    def kernel(self, declarations: str, body: str, *options: str, name: str = "a") -> str:
        """A group has one thread."""
        entry = "[numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID)"
        return self.compile(f"{declarations}\n{entry} {{ {body} }}\n", *options, name=name)

    def run(self, text: str, *arguments: str) -> Done:
        (self.folder / "p.yaml").write_text(textwrap.dedent(text).lstrip("\n"))
        return self.runner.run("--strict", "p.yaml", *arguments)

    def data(self, text: str, *arguments: str) -> Mapping:
        """It must succeed. Returns the Data of each buffer."""
        done = self.run(text, *arguments)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return {each["Name"]: each.get("Data") for each in yaml.safe_load(done.stdout)["Buffers"]}

    def messages(self, status: int, text: str, *arguments: str) -> str:
        done = self.run(text, *arguments)
        assert done.returncode == status, done.stderr
        return done.stderr
