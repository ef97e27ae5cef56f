#!/usr/bin/env python3
"""How compile time and peak memory grow when a generated shader is made ten times as large."""

import tempfile
from pathlib import Path

from shapes import SHAPES, profile_of
from timing import (
    DXC,
    argument_parser,
    best_seconds,
    milliseconds,
    peak_memory,
    print_header,
    print_row,
)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--dxc", action="store_true", help="time dxc too, once each")
    options = parser.parse_args()
    compilers = [(options.build / "hlslc", options.rounds), *[(DXC, 1)] * options.dxc]
    columns = ("1x", "10x", "growth", "memory")
    print_header("Shader", *(f"{path.name}, {size}" for path, _ in compilers for size in columns))
    with tempfile.TemporaryDirectory() as scratch:
        for shape in SHAPES:
            jobs = []
            for scale in (1, 10):
                source = Path(scratch, f"{scale}.hlsl")
                source.write_text(shape(scale))
                jobs.append(["-T", profile_of(shape), str(source), "-Fo", f"{source}.dxil"])
            cells = []
            for compiler, rounds in compilers:
                commands = [[compiler, *job] for job in jobs]
                small, large = best_seconds(commands, rounds)
                cells += [milliseconds(small), milliseconds(large), f"{large / small:.1f}x"]
                cells.append(" to ".join(f"{peak_memory(c) // 1024} MB" for c in commands))
            print_row(shape.__name__.replace("_", " "), *cells)


if __name__ == "__main__":
    main()
