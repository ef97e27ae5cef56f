#!/usr/bin/env python3
"""The time of one compile as a command, within a batch and through the library."""

import tempfile
from pathlib import Path

from shapes import unrolled_loops
from timing import (
    argument_parser,
    best_seconds,
    milliseconds,
    print_header,
    print_row,
    write_batch,
)

COMPILE_COUNT = 100
SHADERS = {
    "empty": "[numthreads(1, 1, 1)] void main() {}\n",
    "small (blur.hlsl)": (Path(__file__).parents[1] / "examples/shaders/blur.hlsl").read_text(),
    "large (unrolled loops)": unrolled_loops(1),
}


def time_modes(build: Path, source: str, rounds: int, scratch: Path) -> list[float]:
    # Files of their own, since a batch would compile the same job only once.
    paths = [scratch / f"{i}.hlsl" for i in range(COMPILE_COUNT)]
    for path in paths:
        path.write_text(source)
    jobs = [["-T", "cs_6_0", str(path), "-Fo", f"{path}.dxil"] for path in paths]
    write_batch(scratch / "jobs", jobs)
    (command,) = best_seconds([[build / "hlslc", *jobs[0]]], rounds * 10)
    batches = [[str(build / "hlslc"), "--batch", str(scratch / "jobs"), "-j", j] for j in "12"]
    library = [str(build / "bench/library-loop"), str(COMPILE_COUNT), *jobs[0]]
    return [command, *(t / COMPILE_COUNT for t in best_seconds([*batches, library], rounds))]


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    print_header("Shader", "Command", "`--batch -j 1`", "`--batch -j 2`", "Library")
    for name, source in SHADERS.items():
        with tempfile.TemporaryDirectory() as scratch:
            times = time_modes(options.build, source, options.rounds, Path(scratch))
        print_row(name, *map(milliseconds, times))


if __name__ == "__main__":
    main()
