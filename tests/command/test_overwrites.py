"""No output replaces a file that the run reads, and no file is written twice."""

import os
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, names_in, write_files
from harness.tools import Program, container_parts

NEEDS_LINKS = pytest.mark.linux_only("Wine shows a link to a file as the file")
FILES = {
    "a.hlsl": '#define STATIC static\n#include "inc/a.h"\n' + EMPTY,
    # It starts as the file of -Fre does.
    "inc/a.h": "STATIC const uint k = 1;\n",
    "b.hlsl": EMPTY,
    "broken.hlsl": '#include "inc/a.h"\n' + BROKEN,
    "outer.rsp": "@inner.rsp\n",
    "inner.rsp": "-DX\n",
    "private": "data",
}


@pytest.fixture(autouse=True)
def _files(tmp_path: Path) -> None:
    write_files(tmp_path, FILES)
    (tmp_path / "link").symlink_to("a.hlsl")
    (tmp_path / "folder").symlink_to("inc")
    (tmp_path / "dangling").symlink_to("new/x")
    os.link(tmp_path / "a.hlsl", tmp_path / "hard")


def assert_files_are_whole(folder: Path) -> None:
    assert {name: (folder / name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize(
    "args",
    [
        "a.hlsl -Fo {folder}/a.hlsl",
        "a.hlsl -Fo link",
        "link -Fo a.hlsl",
        "a.hlsl -Fo hard",
        "a.hlsl -Fo folder/../a.hlsl",
        "a.hlsl -Fo missing/../a.hlsl",
        "a.hlsl -Fh inc/a.h",
        "a.hlsl -Fh missing/../folder/a.h",
        "a.hlsl -MF folder/a.h",
        "a.hlsl -P -Fi inc/a.h",
        "broken.hlsl -Fe inc/a.h",
        "a.hlsl @outer.rsp -Fc inner.rsp",
        "a.hlsl -setprivate private -Fo private",
    ],
)
def test_output_is_an_input(hlslc: Program, tmp_path: Path, args: str) -> None:
    words = [word.format(folder=tmp_path) for word in args.split()]
    assert "is also the input" in hlslc.refuses(*CS, "-Fsh", "hash", *words)
    assert_files_are_whole(tmp_path)
    assert not (tmp_path / "hash").exists()


def test_only_a_container_is_edited_in_place(hlslc: Program, tmp_path: Path) -> None:
    hlslc(*CS, "a.hlsl", "-Fo", "a.dxil")
    assert "is also the input" in hlslc.refuses("-dumpbin", "a.dxil", "-Fc", "./a.dxil")
    write_files(tmp_path, {"jobs": "-dumpbin a.dxil -Qstrip_reflect -Fo ./a.dxil\nb.hlsl -Fo b"})
    hlslc("--batch", "jobs", *CS)
    assert "STAT" not in container_parts((tmp_path / "a.dxil").read_bytes())


@pytest.mark.parametrize("threads", ["1", "4"])
@pytest.mark.parametrize("writer_is_first", [True, False])
@pytest.mark.parametrize(
    ("writer", "reader"),
    [
        pytest.param("-Fo link", "a.hlsl", marks=NEEDS_LINKS),
        ("-Fo inc/a.h", "a.hlsl"),
        ("-Fh folder/a.h", "a.hlsl"),
        ("-Fe inc/a.h", "a.hlsl"),
        ("-Fre inc/a.h", "a.hlsl"),
        ("-P -Fi inc/a.h", "a.hlsl"),
        ("-Fo inner.rsp", "b.hlsl @outer.rsp"),
        ("-Fo private", "b.hlsl -setprivate private"),
        ("-Fo jobs", "b.hlsl"),
    ],
)
def test_output_is_another_jobs_input(
    hlslc: Program, tmp_path: Path, writer: str, reader: str, writer_is_first: bool, threads: str
) -> None:
    lines = [f"b.hlsl {writer}", f"{reader} -Fo out/read"]
    jobs = "\n".join(lines if writer_is_first else lines[::-1])
    write_files(tmp_path, {"jobs": jobs})
    errors = hlslc.refuses("--batch", "jobs", "-j", threads, *CS)
    assert f"jobs:{1 if writer_is_first else 2}: error: the output" in errors
    assert_files_are_whole(tmp_path)
    assert (tmp_path / "jobs").read_text() == jobs
    assert names_in(tmp_path / "out") == ["read"]


def test_container_that_another_job_reads(hlslc: Program, tmp_path: Path) -> None:
    hlslc(*CS, "a.hlsl", "-Fo", "a.dxil")
    before = (tmp_path / "a.dxil").read_bytes()
    write_files(tmp_path, {"jobs": "b.hlsl -T cs_6_6 -Fo a.dxil\n-dumpbin a.dxil -Fc a.txt"})
    assert "is also an input of jobs:2" in hlslc.refuses("--batch", "jobs", "-j1")
    assert (tmp_path / "a.dxil").read_bytes() == before


def test_new_output_that_a_later_job_includes(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"c.hlsl": '#include "b.i"\n', "jobs": "b.hlsl -P\nc.hlsl -Fo c"})
    errors = hlslc.refuses("--batch", "jobs", "-j1", *CS)
    assert "jobs:2: error: 'b.i' is included here, but is an output of jobs:1" in errors


def test_batch_replaces_what_no_job_reads(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"jobs": "b.hlsl -Fh private\na.hlsl -Fo a.dxil"})
    hlslc("--batch", "jobs", *CS)
    assert "g_main" in (tmp_path / "private").read_text()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x", "{folder}/x"),
        ("inc/x", "folder/x"),
        ("inc/new/x", "folder/new/../new/x"),
        pytest.param("new/x", "dangling", marks=NEEDS_LINKS),
        ("inc/x", "missing/../folder/x"),
    ],
)
def test_two_spellings_of_one_output(hlslc: Program, tmp_path: Path, one: str, other: str) -> None:
    other = other.format(folder=tmp_path)
    assert "two outputs" in hlslc.refuses(*CS, "b.hlsl", "-Fo", one, "-Fh", other)
    write_files(tmp_path, {"jobs": f"b.hlsl -Fo {one}\nb.hlsl -Fo '{other}'"})
    assert "is also written by jobs:1" in hlslc.refuses("--batch", "jobs", *CS)
    assert not (tmp_path / one).exists()


@pytest.mark.linux_only("Windows drops the dots first")
def test_dots_after_a_link_lead_to_another_output(hlslc: Program, tmp_path: Path) -> None:
    (tmp_path / "inc/deep").mkdir()
    (tmp_path / "down").symlink_to("inc/deep")
    hlslc(*CS, "b.hlsl", "-Fo", "x", "-Fh", "down/../x")
    assert "g_main" in (tmp_path / "inc/x").read_text()
