"""Times whole processes. Keep the machine otherwise idle."""

import argparse
import os
import shlex
import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

Command = Sequence[str | Path]

DXC = Path(os.environ.get("DXC_BIN", Path.home() / "reference/bin")) / "dxc"
SILENT = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    default_build = Path(__file__).resolve().parents[1] / "build"
    parser.add_argument("--build", type=lambda path: Path(path).resolve(), default=default_build)
    parser.add_argument("--rounds", type=int, default=5, help="each figure is the best of these")
    return parser


def seconds(command: Command) -> float:
    args = list(map(str, command))
    environment = {"LC_ALL": "C"}
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(args[0], args, environment, file_actions=SILENT), 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"failed in {Path.cwd()}: {shlex.join(args)}")
    return elapsed


def best_seconds(commands: Sequence[Command], rounds: int) -> list[float]:
    """The commands take turns, so that a disturbance falls on all of them alike."""
    times = [[seconds(command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_memory(command: Command) -> int:
    """In KiB."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(done.stderr.split()[-1])


def write_batch(path: Path, jobs: Iterable[Command]) -> None:
    path.write_text("".join(shlex.join(map(str, job)) + "\n" for job in jobs))


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def milliseconds(duration: float) -> str:
    return f"{duration * 1e3:.2f} ms"
