#!/usr/bin/env python3
"""hlslc-run on a million threads of a buffer shader, beside the same loop in C."""

import tempfile
from pathlib import Path

from timing import (
    Command,
    argument_parser,
    best_seconds,
    milliseconds,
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


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        source, container, pipeline = (
            Path(scratch, name) for name in ("a.hlsl", "a.dxil", "a.yaml")
        )
        source.write_text(SHADER)
        pipeline.write_text(PIPELINE)
        seconds([options.build / "hlslc", "-T", "cs_6_0", source, "-Fo", container])
        loop = options.build / "bench/thread-loop"
        commands: list[Command] = [
            [options.build / "hlslc-run", "--quiet", pipeline, container],
            [loop, "1"],
            [loop, str(1 + EXTRA_PASSES)],
        ]
        runner, once, often = best_seconds(commands, options.rounds)
    print_header(f"{THREADS} threads", "Time", "`hlslc-run` takes")
    print_row("`hlslc-run`, whole process", milliseconds(runner), "")
    for name, time in (
        ("C, whole process", once),
        ("C, the loop alone", (often - once) / EXTRA_PASSES),
    ):
        print_row(name, milliseconds(time), f"{runner / time:.0f}x")


if __name__ == "__main__":
    main()
