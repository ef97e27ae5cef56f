"""Where outputs go, and what is left when something fails."""

import os
import re
import shutil
import signal
import stat
import subprocess
import time
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, TRUNCATES, names_in, write_files
from harness.tools import Program


@pytest.fixture
def container(hlslc: Program, tmp_path: Path) -> bytes:
    """That of a.hlsl, which is left in a.dxil."""
    write_files(tmp_path, {"a.hlsl": EMPTY, "broken.hlsl": BROKEN})
    hlslc(*CS, "a.hlsl", "-Fo", "a.dxil")
    return (tmp_path / "a.dxil").read_bytes()


def test_missing_folders_are_made(hlslc: Program, tmp_path: Path, container: bytes) -> None:
    output = tmp_path / "new folder/d\u00e9j\u00e0/a.dxil"
    hlslc(*CS, "a.hlsl", "-Fo", output)
    assert output.read_bytes() == container


def test_failed_compile_leaves_the_old_file(
    hlslc: Program, tmp_path: Path, container: bytes
) -> None:
    hlslc.refuses(*CS, "broken.hlsl", "-Fo", "a.dxil", "-Fh", "a.h", "-MF", "a.d")
    assert (tmp_path / "a.dxil").read_bytes() == container
    assert names_in(tmp_path) == ["a.dxil", "a.hlsl", "broken.hlsl"]


@pytest.mark.linux_only("it limits the size of files")
def test_write_cut_short_leaves_the_old_file(
    hlslc: Program, tmp_path: Path, container: bytes
) -> None:
    script = 'trap "" XFSZ; ulimit -f 1; exec "$0" -T cs_6_6 a.hlsl -Fo a.dxil'
    errors = Program(Path("sh"), tmp_path).refuses("-c", script, hlslc.path)
    assert "cannot write 'a.dxil': File too large" in errors
    assert (tmp_path / "a.dxil").read_bytes() == container
    assert names_in(tmp_path) == ["a.dxil", "a.hlsl", "broken.hlsl"]


@pytest.mark.linux_only("it limits the size of files")
def test_signal_during_a_write_leaves_no_temporary_file(
    hlslc: Program, tmp_path: Path, container: bytes
) -> None:
    script = 'ulimit -c 0; ulimit -f 1; "$0" -T cs_6_6 a.hlsl -Fo a.dxil; kill -l $?'
    assert Program(Path("sh"), tmp_path)("-c", script, hlslc.path).stdout == "XFSZ\n"
    assert (tmp_path / "a.dxil").read_bytes() == container
    assert names_in(tmp_path) == ["a.dxil", "a.hlsl", "broken.hlsl"]


@pytest.mark.parametrize(
    "number",
    [
        signal.SIGINT,
        pytest.param(signal.SIGTERM, marks=pytest.mark.linux_only("Windows has no such signal")),
    ],
)
def test_interrupted_batch_leaves_only_whole_files(
    hlslc: Program, tmp_path: Path, container: bytes, number: int, on_windows: bool
) -> None:
    values = ",".join(map(str, range(60)))
    for attempt in range(10):
        out = tmp_path / str(attempt)
        args = [
            *CS,
            "a.hlsl",
            f"-DA={{{values}}}",
            f"-DB={{{values}}}",
            "-Fo",
            str(out / "{A}-{B}"),
        ]
        with subprocess.Popen(
            [*hlslc.command, *args, "-j8"],
            cwd=tmp_path,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as batch:
            while batch.poll() is None and not (out / "0-20").exists():
                time.sleep(0.001)
            batch.send_signal(number)
        assert batch.returncode == -number or on_windows
        assert len(names_in(out)) < 60 * 60
        assert {(path.suffix, path.read_bytes()) for path in out.iterdir()} == {("", container)}


@pytest.mark.parametrize("mode", [0o600, 0o444, 0o777])
@pytest.mark.usefixtures("container")
@pytest.mark.linux_only("Windows has no modes")
def test_replaced_file_keeps_its_mode(hlslc: Program, tmp_path: Path, mode: int) -> None:
    (tmp_path / "a.dxil").chmod(mode)
    hlslc("-T", "cs_6_6", "a.hlsl", "-Fo", "a.dxil")
    assert stat.S_IMODE((tmp_path / "a.dxil").stat().st_mode) == mode


@pytest.mark.parametrize("damage", [b"", b"!"])
def test_output_gets_a_new_date(
    hlslc: Program, tmp_path: Path, container: bytes, damage: bytes
) -> None:
    output = tmp_path / "a.dxil"
    output.write_bytes(container[: len(container) - len(damage)] + damage)
    os.utime(output, (0, 0))
    hlslc(*CS, "a.hlsl", "-Fo", "a.dxil")
    assert output.read_bytes() == container
    assert output.stat().st_mtime >= (tmp_path / "a.hlsl").stat().st_mtime


@pytest.mark.usefixtures("container", "unsanitized")
@pytest.mark.parametrize(("args", "call"), [((), "sync_file_range"), (("--sync",), "fsync")])
@pytest.mark.parametrize("output", ["a.dxil", "new.dxil"])
@pytest.mark.linux_only("it traces Linux's calls")
def test_data_goes_to_the_disk_before_the_name(
    hlslc: Program, tmp_path: Path, args: tuple[str, ...], call: str, output: str
) -> None:
    if not shutil.which("strace"):
        pytest.skip("strace is not installed")
    command = [str(hlslc.path), "-T", "cs_6_6", "a.hlsl", "-Fo", output, *args]
    trace = Program(Path("strace"), tmp_path)("-e", "trace=/^(write|.*sync|rename)", *command)
    assert re.findall(r"^(\w+?)(?:at2?)?\(", trace.stderr, re.M) == ["write", call, "rename"]


def test_failed_output_leaves_the_old_container(
    hlslc: Program, tmp_path: Path, container: bytes
) -> None:
    hlslc.refuses("-T", "cs_6_6", "a.hlsl", "-Fo", "a.dxil", "-MF", "a.hlsl/a.d")
    assert (tmp_path / "a.dxil").read_bytes() == container


def test_other_braces_stay_in_a_name(hlslc: Program, tmp_path: Path, container: bytes) -> None:
    (tmp_path / "{there}").mkdir()
    hlslc(*CS, "a.hlsl", "-Fo", "{there}/{12-AB}.dxil")
    assert (tmp_path / "{there}/{12-AB}.dxil").read_bytes() == container


def test_pipe_is_written_to(hlslc: Program, tmp_path: Path, container: bytes) -> None:
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    hlslc(*CS, "a.hlsl", "-Fo", "pipe")
    assert os.read(reader, 1 << 16) == container
    os.close(reader)
    assert stat.S_ISFIFO((tmp_path / "pipe").stat().st_mode)


@pytest.mark.linux_only("Wine shows a link to a file as the file")
def test_link_is_kept(hlslc: Program, tmp_path: Path, container: bytes) -> None:
    (tmp_path / "target").write_text("old")
    (tmp_path / "link").symlink_to("target")
    hlslc(*CS, "a.hlsl", "-Fo", "link")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "target").read_bytes() == container


@pytest.mark.usefixtures("container")
@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("-Fo a.hlsl/out", "cannot write 'a.hlsl/out': Not a directory"),
        ("-Fo ..", "cannot write '..': Is a directory"),
        ("-Fo same -Fh ./same", "two outputs are both named"),
        ("-Fo ./a.hlsl", "is also the input"),
        ("-DBITS={4,8} -Fo {BIST}", "for {BIST} in '{BIST}'; did you mean {BITS}?"),
        ("-Fo out/{N}/a", "no -D gives a value for {N}"),
        ("-DN=1 -MF a.d -MT {N}", "must be in the name of an output too"),
        ("-Fh a.h -Vn a;b", "needs a C identifier"),
        ("-getprivate private", "nothing to write to 'private'"),
    ],
)
def test_output_that_cannot_be_written(hlslc: Program, args: str, message: str) -> None:
    assert message in hlslc.refuses(*CS, "a.hlsl", *args.split())


@pytest.mark.parametrize(("args", "name"), [((), "g_main"), (("-Vn", "blur"), "blur")])
def test_header_holds_the_container(
    hlslc: Program, tmp_path: Path, container: bytes, args: tuple[str, ...], name: str
) -> None:
    hlslc(*CS, "a.hlsl", "-Fh", "a.h", *args)
    header = (tmp_path / "a.h").read_text()
    assert f"const unsigned char {name}[] = {{" in header
    assert bytes.fromhex("".join(re.findall(r"0x(\w\w)", header))) == container
    Program(Path("cc"), tmp_path)("-fsyntax-only", "-Wall", "-Werror", "a.h")


def test_messages_go_to_a_file(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"broken.hlsl": BROKEN, "warns.hlsl": TRUNCATES})
    assert hlslc.refuses(*CS, "broken.hlsl", "-Fe", "log") == ""
    assert (tmp_path / "log").read_text().startswith("broken.hlsl:2:5: error: ")
    assert hlslc(*CS, "warns.hlsl", "-Fe", "log", "-Fo", "out").stderr == ""
    assert (tmp_path / "log").read_text().startswith("warns.hlsl:3:")


def test_preprocessed_text_and_includes(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": '#include "b.h"\nint x = B;\n', "b.h": "#define B 42\n"})
    assert "Opening file [b.h]" in hlslc("-P", "-Vi", "a.hlsl").stdout
    hlslc("-P", "-Fi", "named.i", "a.hlsl")
    assert "int x = 42;" in (tmp_path / "a.i").read_text()
    assert (tmp_path / "named.i").read_text() == (tmp_path / "a.i").read_text()


def test_bytes_do_not_depend_on_the_surroundings(hlslc: Program, tmp_path: Path) -> None:
    source = "RWBuffer<float> B; [numthreads(1, 1, 1)] void main() { B[0] = B[1] * 1.5; }"
    write_files(tmp_path, {"one/a.hlsl": source, "other place/b.hlsl": source})
    Program(hlslc.path, tmp_path / "one")(*CS, "a.hlsl", "-Fo", "../first", "-Fc", "../first.txt")
    elsewhere = {"LC_ALL": "de_DE.UTF-8", "TZ": "Asia/Tokyo", "MALLOC_PERTURB_": "85"}
    hlslc(*CS, tmp_path / "other place/b.hlsl", "-Fo", "second", "-Fc", "second.txt", env=elsewhere)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    assert (tmp_path / "first.txt").read_text() == (tmp_path / "second.txt").read_text()


@pytest.mark.linux_only("Windows allows no such name")
def test_an_included_path_stays_on_its_line(hlslc: Program) -> None:
    (hlslc.cwd / "two\nlines").mkdir()
    (hlslc.cwd / "two\nlines/c.h").touch()
    (hlslc.cwd / "c.hlsl").write_text('#include "c.h"\n')
    printed = hlslc("-P", "-Vi", "-I", "two\nlines", "c.hlsl").stdout
    assert printed == "; Opening file [two\\0Alines/c.h], stack top [0]\n"
