#!/usr/bin/env python3
"""Times lists of jobs with hlslc and with dxc, prints a table and draws a plot.

Each line of a list is a JSON object with an `id`, the `args` of a compile, and the `repo`
(owner/name) in whose folder, CORPUS/owner+name, it runs. One with no `repo` runs beside its list.
"""

import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from plot import scatter_plot
from timing import (
    DXC,
    argument_parser,
    best_seconds,
    peak_memory,
    print_header,
    print_row,
    write_batch,
)

CORPUS = Path(os.environ.get("CORPUS", Path.home() / "reference/corpus")).resolve()
DXC_COMMAND = [str(DXC.resolve()), "-validator-version", "1.9"]


@dataclass
class Job:
    name: str
    args: list[str]
    folder: Path


@dataclass
class Timing:
    name: str
    hlslc: float
    dxc: float
    dxc_unvalidated: float
    memory_ratio: float


def read_jobs(path: Path) -> list[Job]:
    """Without those that dxc cannot compile on Linux."""
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    return [
        Job(
            row["id"],
            row["args"],
            CORPUS / row["repo"].replace("/", "+") if "repo" in row else path.parent,
        )
        for row in rows
        if not row.get("refuse") and not row.get("windows_only")
    ]


def time_job(hlslc: str, job: Job, rounds: int, scratch: Path) -> Timing:
    os.chdir(job.folder)
    # dxc gives some warnings at random, and others only with -Vd.
    args = [*(arg for arg in job.args if arg != "-WX"), "-Fo", str(scratch / "out.dxil")]
    ours, theirs = [hlslc, *args], [*DXC_COMMAND, *args]
    our_time, their_time, unvalidated = best_seconds([ours, theirs, [*theirs, "-Vd"]], rounds)
    return Timing(
        job.name, our_time, their_time, unvalidated, peak_memory(ours) / peak_memory(theirs)
    )


def time_batches(hlslc: str, jobs: list[Job], rounds: int, scratch: Path) -> tuple[float, float]:
    """The totals at -j 1 and at -j 2, with one batch for each folder."""
    serial = parallel = 0.0
    for folder in {job.folder for job in jobs}:
        os.chdir(folder)
        own = [job for job in jobs if job.folder == folder]
        batch = scratch / "jobs"
        write_batch(batch, ([*job.args, "-Fo", f"{scratch}/{i}"] for i, job in enumerate(own)))
        one, two = best_seconds([[hlslc, "--batch", batch, "-j", j] for j in "12"], rounds)
        serial, parallel = serial + one, parallel + two
    return serial, parallel


def print_summary(timings: list[Timing], serial: float, parallel: float) -> None:
    ours, theirs = sum(t.hlslc for t in timings), sum(t.dxc for t in timings)
    worst = min(timings, key=lambda t: t.dxc / t.hlslc)
    speed_ups = {
        "One process for each job, geomean": geometric_mean(t.dxc / t.hlslc for t in timings),
        f"The same in total ({ours:.2f} s against {theirs:.1f} s)": theirs / ours,
        f"The job that gains least ({worst.name})": worst.dxc / worst.hlslc,
        "Against `dxc -Vd`, geomean": geometric_mean(t.dxc_unvalidated / t.hlslc for t in timings),
        f"`--batch -j 1` in total ({serial:.2f} s)": theirs / serial,
        "`--batch -j 2` against `-j 1`": serial / parallel,
    }
    print_header(f"{len(timings)} jobs", "Against `dxc`")
    for title, ratio in speed_ups.items():
        print_row(title, f"{ratio:.1f}x as fast")
    print_row(
        "Peak memory, geomean", f"{geometric_mean(t.memory_ratio for t in timings):.2f} of it"
    )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("lists", type=lambda path: Path(path).resolve(), nargs="+")
    parser.add_argument("--every", type=int, default=1, help="only every Nth job")
    parser.add_argument("--plot", type=lambda path: Path(path).resolve(), help="an SVG to write")
    options = parser.parse_args()
    hlslc = str(options.build / "hlslc")
    jobs = [job for path in options.lists for job in read_jobs(path)][:: options.every]
    with tempfile.TemporaryDirectory() as scratch:
        timings = [time_job(hlslc, job, options.rounds, Path(scratch)) for job in jobs]
        print_summary(timings, *time_batches(hlslc, jobs, options.rounds, Path(scratch)))
    if options.plot:
        options.plot.write_text(scatter_plot([(t.dxc * 1e3, t.hlslc * 1e3) for t in timings]))


if __name__ == "__main__":
    main()
