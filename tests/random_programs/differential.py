"""Checks random programs: -Od and -O3 must compute the same, and where DXC is in DXC_BIN, its
validator must accept both and its own code must compute the same too."""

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

from random_programs.programs import SLOT_SIZE, THREADS, Program

DXC_BIN = Path(os.environ.get("DXC_BIN", Path.home() / "reference/bin"))
HAS_DXC = (DXC_BIN / "dxc").exists()
LEVELS = ("-Od", "-O3")
MAX_DEPTH = 99
TIMEOUT_SECONDS = 60
INPUT_WORDS = 1024


class Finding(Exception):
    """Its arguments are a kind, which reducing must keep, and the details."""


@cache
def pipeline() -> str:
    random = Random(0)
    words = [random.getrandbits(random.choice([2, 32, 32])) for _ in range(INPUT_WORDS)]
    outputs = [
        {"Name": name, "Format": "Hex64", "FillSize": (THREADS + 1) * SLOT_SIZE}
        for name in ("Out", "OutRecords")
    ]
    bindings = [
        ("In", "ConstantBuffer", 0),
        ("In", "StructuredBuffer", 0),
        ("In", "ByteAddressBuffer", 1),
        ("Out", "RWByteAddressBuffer", 0),
        ("OutRecords", "RWStructuredBuffer", 1),
    ]
    resources = [{"Name": n, "Kind": k, "DirectXBinding": {"Register": r}} for n, k, r in bindings]
    buffers = [{"Name": "In", "Format": "Hex32", "Data": words}, *outputs]
    return json.dumps({"Buffers": buffers, "DescriptorSets": [{"Resources": resources}]})


def run(kind: str, folder: str, *command: str | Path) -> str:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise Finding(kind, "it does not end") from None
    if done.returncode != 0:
        errors = [line for line in done.stderr.splitlines() if "error" in line]
        raise Finding(f"{kind} (status {done.returncode})", " | ".join(errors[:3])[:400])
    return done.stdout


@dataclass(frozen=True)
class Checker:
    build: Path
    options: list[str]
    validates: bool = HAS_DXC
    consults_dxc: bool = HAS_DXC

    def values(self, folder: str, compiler: Path, level: str) -> str:
        name, runner = f"{compiler.name} {level}", self.build / "hlslc-run"
        run(f"{name} fails", folder, compiler, *self.options, level, "a.hlsl", "-Fo", "a.dxil")
        if self.validates and compiler.parent == self.build:
            run(f"{name} is invalid", folder, DXC_BIN / "dxv", "a.dxil")
        return run(f"{name} does not run", folder, runner, "--strict", "a.yaml", "a.dxil")

    def check_against_dxc(self, folder: str, ours: str) -> None:
        """DXC has faults of its own, so it is enough to agree with one of its levels."""
        theirs = []
        for level in LEVELS:
            with suppress(Finding):
                theirs.append(self.values(folder, DXC_BIN / "dxc", level))
            if ours in theirs:
                return
        if theirs:
            raise Finding("DXC differs", "" if len(set(theirs)) == 1 else "also from itself")

    def finding_in(self, lines: list[str]) -> tuple[str, ...]:
        with tempfile.TemporaryDirectory(prefix="hlslc-random-") as folder:
            Path(folder, "a.hlsl").write_text("\n".join(lines) + "\n")
            Path(folder, "a.yaml").write_text(pipeline())
            try:
                ours = {self.values(folder, self.build / "hlslc", level) for level in LEVELS}
                if len(ours) > 1:
                    raise Finding("-Od and -O3 differ")
                if self.consults_dxc:
                    self.check_against_dxc(folder, ours.pop())
            except Finding as finding:
                return finding.args
        return ()


def statement_end(lines: list[str], start: int) -> int:
    indent = lines[start].removesuffix(lines[start].lstrip())
    if not lines[start].endswith("{"):
        return start + 1
    return next(i for i in range(start, len(lines)) if lines[i].startswith(indent + "}")) + 1


def without_places(finding: tuple[str, ...]) -> str:
    return re.sub(r"\d+", "", str(finding))


def reduce(build: Path, program: Program) -> list[str]:
    """Drops each statement without which the finding stays the same: the outer ones first, and
    each before those that it may depend on."""
    lines = program.lines
    finding = without_places(Checker(build, program.options).finding_in(lines))
    if finding == without_places(()):
        return lines
    checker = Checker(build, program.options, "invalid" in finding, "DXC" in finding)
    for depth in 1, MAX_DEPTH:
        for start in reversed(range(1, len(lines))):
            line = lines[start]
            if line.lstrip().startswith(("}", "return")) or line.startswith("    " * (depth + 1)):
                continue
            shorter = lines[:start] + lines[statement_end(lines, start) :]
            if without_places(checker.finding_in(shorter)) == finding:
                lines = shorter
    return lines


def check_seed(build: Path, seed: int) -> str:
    program = Program(seed)
    return ": ".join(filter(None, Checker(build, program.options).finding_in(program.lines)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default_build = Path(__file__).resolve().parents[2] / "build"
    parser.add_argument("--build", type=lambda path: Path(path).resolve(), default=default_build)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--show", type=int, metavar="SEED", help="print one, reduced if it fails")
    options = parser.parse_args()
    if options.show is not None:
        print("\n".join(reduce(options.build, Program(options.show))))
        return 0

    seeds, held = range(options.first, options.first + options.count), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, finding in zip(
            seeds, pool.map(partial(check_seed, options.build), seeds), strict=True
        ):
            held += not finding
            if finding:
                print(f"{seed}: {finding}", flush=True)
    print(f"{held} of {len(seeds)} hold")
    return 0 if held == len(seeds) else 1


if __name__ == "__main__":
    sys.exit(main())
