"""Checks random programs: -Od and -O3 must compute what the model does. Where DXC is in DXC_BIN,
its validator must accept both, and its own code must compute the same too."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

from harness.tools import command_for
from random_programs.model.dispatch import run_group
from random_programs.programs import Program
from random_programs.statements import NEEDED

DXC_BIN = Path(os.environ.get("DXC_BIN", Path.home() / "reference/bin"))
HAS_DXC = (DXC_BIN / "dxc").exists()
LEVELS = ("-Od", "-O3")
MAX_DEPTH = 99
TIMEOUT_SECONDS = 60
INPUT_WORDS = 1536
RESOURCES = (
    ("In", "ConstantBuffer", 0),
    ("In", "StructuredBuffer", 0),
    ("In", "ByteAddressBuffer", 1),
    ("Out", "RWByteAddressBuffer", 0),
    ("OutRecords", "RWStructuredBuffer", 1),
    ("Counters", "RWStructuredBuffer", 2),
)
# The model's four threads, as pixels.
QUAD = {
    "Width": 2,
    "Height": 2,
    "Inputs": [{"Semantic": "ID", "Name": "Ids"}],
    "Outputs": [{"Semantic": "SV_Target", "Name": "Target"}],
}


class Finding(Exception):
    """Its arguments are a kind, which reducing must keep, and the details."""


@cache
def input_bytes() -> bytes:
    random = Random(0)
    words = (random.getrandbits(random.choice([2, 32, 32])) for _ in range(INPUT_WORDS))
    return b"".join(word.to_bytes(4, "little") for word in words)


def buffer(name: str, contents: bytes) -> dict[str, object]:
    words = memoryview(contents + bytes(-len(contents) % 8)).cast("I")
    return {"Name": name, "Format": "Hex32", "Data": words.tolist()}


def pipeline(text: str) -> str:
    """Its results are the model's."""
    buffers, results = [buffer("In", input_bytes())], []
    for name, contents in run_group(text, input_bytes()).items():
        buffers += [buffer(name, bytes(len(contents))), buffer(f"Right{name}", contents)]
        results.append(
            {"Result": name, "Rule": "BufferExact", "Actual": name, "Expected": f"Right{name}"}
        )
    names = [buffer["Name"] for buffer in buffers]
    resources = [
        {"Name": name, "Kind": kind, "DirectXBinding": {"Register": register}}
        for name, kind, register in RESOURCES
        if name in names
    ]
    buffers.append({"Name": "Ids", "Format": "UInt32", "Data": [0, 1, 2, 3]})
    sets = [{"Resources": resources}]
    draw = {"Draw": QUAD} if "SV_Target" in text else {}
    return json.dumps({"Buffers": buffers, "DescriptorSets": sets, "Results": results, **draw})


def run(kind: str, folder: str, program: Path, *args: str | Path) -> None:
    command = [*command_for(program), *args]
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise Finding(kind, "it does not end") from None
    if done.returncode != 0:
        errors = [line for line in done.stderr.splitlines() if "error" in line]
        raise Finding(f"{kind} (status {done.returncode})", " | ".join(errors[:1])[:400])


@dataclass(frozen=True)
class Checker:
    build: Path
    options: list[str]
    validates: bool
    consults_dxc: bool

    def compile(self, folder: str, compiler: Path, level: str) -> str:
        name = compiler.name + level
        run(f"{name} fails", folder, compiler, *self.options, level, "a.hlsl", "-Fo", name)
        return name

    def check_values(self, folder: str, container: str) -> None:
        runner = self.build / "hlslc-run"
        run(f"{container} differs", folder, runner, "--strict", "--quiet", "a.yaml", container)

    def check_dxc(self, folder: str) -> None:
        """DXC has faults of its own, so it is enough for one of its levels to agree."""
        differences = []
        for level in LEVELS:
            with suppress(Finding):
                container = self.compile(folder, DXC_BIN / "dxc", level)
                differences.append(level)
                return self.check_values(folder, container)
        if differences:
            raise Finding(f"DXC differs from both hlslc and the model at {' '.join(differences)}")

    def check(self, folder: str, text: str) -> None:
        Path(folder, "a.hlsl").write_text(text)
        containers = [self.compile(folder, self.build / "hlslc", level) for level in LEVELS]
        Path(folder, "a.yaml").write_text(pipeline(text))
        for container in containers:
            if self.validates:
                run(f"{container} is invalid", folder, DXC_BIN / "dxv", container)
            self.check_values(folder, container)
        if self.consults_dxc:
            self.check_dxc(folder)

    def finding_in(self, lines: list[str]) -> tuple[str, ...]:
        with tempfile.TemporaryDirectory(prefix="hlslc-random-") as folder:
            try:
                self.check(folder, "\n".join(lines) + "\n")
            except Finding as finding:
                return finding.args
        return ()


def checker_of(build: Path, program: Program) -> Checker:
    return Checker(build, program.options, HAS_DXC, HAS_DXC and program.suits_dxc)


def statement_end(lines: list[str], start: int) -> int:
    indent = lines[start].removesuffix(lines[start].lstrip())
    if not lines[start].endswith("{"):
        return start + 1
    return next(i for i in range(start, len(lines)) if lines[i].startswith(indent + "}")) + 1


def without_places(finding: tuple[str, ...]) -> str:
    return re.sub(r"\d+|does not hold.*", "", str(finding))


def reduce(build: Path, program: Program) -> list[str]:
    """Drops each statement without which the finding stays the same: the outer ones first, and
    each before those that it may depend on."""
    lines = program.lines
    finding = without_places(checker_of(build, program).finding_in(lines))
    if finding == without_places(()):
        return lines
    checker = Checker(build, program.options, "invalid" in finding, "DXC" in finding)
    for depth in 1, MAX_DEPTH:
        for start in reversed(range(1, len(lines))):
            line = lines[start]
            is_needed = line.lstrip().startswith(("}", "return")) or line.endswith(NEEDED)
            if is_needed or line.startswith("    " * (depth + 1)):
                continue
            shorter = lines[:start] + lines[statement_end(lines, start) :]
            if without_places(checker.finding_in(shorter)) == finding:
                lines = shorter
    return lines


def check_seed(build: Path, seed: int, is_pixel: bool = False) -> str:
    program = Program(seed, is_pixel)
    return ": ".join(filter(None, checker_of(build, program).finding_in(program.lines)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default_build = Path(__file__).resolve().parents[2] / "build"
    parser.add_argument("--build", type=lambda path: Path(path).resolve(), default=default_build)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--show", type=int, metavar="SEED", help="print one, reduced if it fails")
    parser.add_argument("--pixel", action="store_true", help="make pixel shaders")
    options = parser.parse_args()
    if options.show is not None:
        print("\n".join(reduce(options.build, Program(options.show, options.pixel))))
        return 0

    seeds, held = range(options.first, options.first + options.count), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        check = partial(check_seed, options.build, is_pixel=options.pixel)
        for seed, finding in zip(seeds, pool.map(check, seeds), strict=True):
            held += not finding
            if finding:
                print(f"{seed}: {finding}", flush=True)
    print(f"{held} of {len(seeds)} hold")
    return 0 if held == len(seeds) else 1


if __name__ == "__main__":
    sys.exit(main())
