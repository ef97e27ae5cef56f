#!/usr/bin/env python3
"""The peak memory of a batch whose jobs each have a source of their own and write a listing."""

import tempfile
from pathlib import Path

from shapes import unrolled_loops
from timing import argument_parser, peak_memory, print_header, print_row, write_batch


def peak_of_batch(build: Path, count: int, scratch: Path) -> int:
    paths = [scratch / f"{i}.hlsl" for i in range(count)]
    for path in paths:
        path.write_text(unrolled_loops(1))
    jobs = [[str(path), "-Fo", f"{path}.dxil", "-Fc", f"{path}.txt"] for path in paths]
    write_batch(scratch / "jobs", jobs)
    return peak_memory([build / "hlslc", "-T", "cs_6_0", "--batch", scratch / "jobs", "-j", "2"])


def main() -> None:
    build = argument_parser(__doc__).parse_args().build
    print_header("Jobs", "Peak memory")
    for count in (400, 4000):
        with tempfile.TemporaryDirectory() as scratch:
            print_row(str(count), f"{peak_of_batch(build, count, Path(scratch)) / 1024:.0f} MiB")


if __name__ == "__main__":
    main()
