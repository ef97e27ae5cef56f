"""The programs that tests run."""

import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.wine import CRASH_REPORT, WINE

ROOT = Path(__file__).resolve().parents[2]
LLVM_BIN = Path(os.environ.get("LLVM_BIN", "/usr/lib/llvm-22/bin"))
DXC_BIN = Path(os.environ.get("DXC_BIN", Path.home() / "reference/bin"))
TIMEOUT_SECONDS = 300
# A sanitizer's report must not pass for the failure that a test expects.
SANITIZER_STATUS = 99
SANITIZER_OPTIONS = {
    f"{name}_OPTIONS": f"exitcode={SANITIZER_STATUS}:halt_on_error=1"
    for name in ("ASAN", "UBSAN", "TSAN")
}
SANITIZER_OPTIONS["ASAN_OPTIONS"] += ":detect_stack_use_after_return=1"

Done = subprocess.CompletedProcess[str]


def built_program(path: Path) -> Path:
    """The file of a program that we have built, which on Windows has an extension."""
    on_windows = path.with_name(path.name + ".exe")
    return on_windows if on_windows.exists() else path


def command_for(program: Path) -> list[str]:
    program = built_program(program)
    return [str(WINE), str(program)] if program.suffix == ".exe" else [str(program)]


@dataclass(frozen=True)
class Program:
    """Calling it runs it in `cwd`, where it must succeed."""

    path: Path
    cwd: Path

    @property
    def command(self) -> list[str]:
        """The words that start it."""
        return command_for(self.path)

    def run(self, *args: str | Path, stdin: str = "", env: dict[str, str] | None = None) -> Done:
        """It may end with any status, but not by a crash."""
        done = subprocess.run(
            [*self.command, *args],
            cwd=self.cwd,
            input=stdin,
            env=SANITIZER_OPTIONS | dict(os.environ) | (env or {}),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
        is_reported = done.returncode == SANITIZER_STATUS or CRASH_REPORT in done.stderr
        if done.returncode < 0 or is_reported:
            fail(done, "crashed")
        return done

    def __call__(
        self, *args: str | Path, stdin: str = "", env: dict[str, str] | None = None
    ) -> Done:
        done = self.run(*args, stdin=stdin, env=env)
        if done.returncode != 0:
            fail(done, "failed")
        return done

    def refuses(self, *args: str | Path) -> str:
        """It must fail. Returns its messages."""
        done = self.run(*args)
        if done.returncode == 0:
            fail(done, "succeeded, but should have failed")
        return done.stderr


def fail(done: Done, reason: str) -> None:
    command = shlex.join(map(str, done.args))
    output = done.stderr + done.stdout[-2000:]
    pytest.fail(f"{command}\n{reason} (status {done.returncode})\n{output}", pytrace=False)


def is_sanitized(build: Path) -> bool:
    options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
    return any(option["name"] == "b_sanitize" and option["value"] != "none" for option in options)


def exported_names(library: Path) -> list[str]:
    if library.suffix == ".dll":
        exports = Program(LLVM_BIN / "llvm-readobj", library.parent)("--coff-exports", library)
        return re.findall(r"Name: (\S+)", exports.stdout)
    table = "-g" if library.suffix == ".a" else "-D"
    nm = Program(Path("nm"), library.parent)
    return nm(table, "--defined-only", "--format=just-symbols", library).stdout.split()


def has_dxc() -> bool:
    return (DXC_BIN / "dxv").exists()


def reference_tool(name: str, cwd: Path) -> Program:
    """One of DXC's programs. Without them, the test is skipped."""
    if not has_dxc():
        pytest.skip("DXC is not in DXC_BIN")
    return Program(DXC_BIN / name, cwd)


def validate(container: Path) -> None:
    """Where DXC is present, its validator must accept the container and sign it as we did."""
    if has_dxc():
        signed = container.with_suffix(".signed")
        reference_tool("dxv", container.parent)(container, "-o", signed)
        assert signed.read_bytes() == container.read_bytes(), "the validator's digest differs"


def unsigned(container: bytes) -> bytes:
    """Without a digest, damage reaches the readers of the parts."""
    return container[:4] + bytes(16) + container[20:]


def container_parts(container: bytes) -> dict[str, bytes]:
    """The parts by name, in their order."""

    def word(offset: int) -> int:
        return int.from_bytes(container[offset : offset + 4], "little")

    assert container[:4] == b"DXBC"
    offsets = [word(32 + 4 * i) for i in range(word(28))]
    return {container[at : at + 4].decode(): container[at + 8 :][: word(at + 4)] for at in offsets}
