#!/usr/bin/env python3
"""hlslc-run on a million threads of a buffer shader, beside the same loop in C, and on a blur."""

import tempfile
from pathlib import Path

from PIL import Image

from timing import (
    Command,
    argument_parser,
    best_seconds,
    milliseconds,
    peak_memory,
    print_header,
    print_row,
    seconds,
)

THREADS = 1 << 20
GROUP_SIZE = 64
EXTRA_PASSES = 200
SHADER = f"""
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
[numthreads({GROUP_SIZE}, 1, 1)]
void main(uint id : SV_DispatchThreadID) {{ Out[id] = In[id] * 3 + id; }}
"""
PIPELINE = f"""
Buffers:
  - {{Name: In, Format: UInt32, FillSize: {4 * THREADS}, FillValue: 7}}
  - {{Name: Out, Format: UInt32, FillSize: {4 * THREADS}}}
DescriptorSets:
  - Resources:
    - {{Name: In, Kind: StructuredBuffer, DirectXBinding: {{Register: 0}}}}
    - {{Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {{Register: 0}}}}
DispatchParameters: {{DispatchGroupCount: [{THREADS // GROUP_SIZE}, 1, 1]}}
"""
PROJECT = Path(__file__).resolve().parents[1] / "examples/project"
SIDE = 1024
BLUR_PIPELINE = """
Buffers:
  - {Name: Picture, File: picture.png}
  - {Name: Columns, Format: R16G16B16A16_FLOAT, Size: Picture}
  - {Name: Blurred, Format: R8G8B8A8_UNORM, Size: Picture, Save: blurred.png}
Constants: {radius: 4, tint: [1, 1, 1]}
Passes:
  - {Threads: Picture, Bindings: {Source: Picture, Target: Columns}}
  - {Threads: Columns, Bindings: {Source: Columns, Target: Blurred}}
"""


def prepare_run(build: Path, folder: Path, pipeline: str, *compile_args: str | Path) -> Command:
    container, description = folder / "a.dxil", folder / "a.yaml"
    description.write_text(pipeline)
    seconds([build / "hlslc", "-T", "cs_6_0", *compile_args, "-Fo", container])
    return [build / "hlslc-run", "--strict", "--quiet", "--output", folder, description, container]


def time_buffer_shader(build: Path, folder: Path, rounds: int) -> None:
    source, loop = folder / "a.hlsl", build / "bench/thread-loop"
    source.write_text(SHADER)
    run = prepare_run(build, folder, PIPELINE, source)
    runner, once, often = best_seconds([run, [loop, "1"], [loop, str(1 + EXTRA_PASSES)]], rounds)
    print_header(f"{THREADS} threads", "Time", "`hlslc-run` takes")
    print_row("`hlslc-run`, whole process", milliseconds(runner), "")
    for name, time in (
        ("C, whole process", once),
        ("C, the loop alone", (often - once) / EXTRA_PASSES),
    ):
        print_row(name, milliseconds(time), f"{runner / time:.0f}x")


def time_blur(build: Path, folder: Path, rounds: int) -> None:
    Image.open(PROJECT / "tests/data/picture.png").resize((SIDE, SIDE)).save(folder / "picture.png")
    run = prepare_run(
        build, folder, BLUR_PIPELINE, PROJECT / "shaders/blur.hlsl", f"-DGROUP_SIZE={GROUP_SIZE}"
    )
    (time,) = best_seconds([run], rounds)
    print_header(f"A blur of {SIDE} by {SIDE} in two passes", "Time", "Peak memory")
    print_row("From PNG to PNG", milliseconds(time), f"{peak_memory(run) // 1024} MB")


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        time_buffer_shader(options.build, Path(scratch), options.rounds)
        print()
        time_blur(options.build, Path(scratch), options.rounds)


if __name__ == "__main__":
    main()
