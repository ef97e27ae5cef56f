"""-fdiagnostics-format=sarif."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import pytest

from harness.samples import BROKEN, CS, EMPTY, TRUNCATES, write_files
from harness.tools import Program

SARIF = "-fdiagnostics-format=sarif"
Json = dict[str, Any]


def only_run(text: str) -> Json:
    log = json.loads(text)
    assert log["version"] == "2.1.0"
    run: Json
    (run,) = log["runs"]
    return run


def run_of(hlslc: Program, files: dict[str, str], *args: str) -> Json:
    write_files(hlslc.cwd, files)
    done = hlslc.run(SARIF, *args)
    run = only_run(done.stderr)
    assert run["invocations"][0]["executionSuccessful"] == (done.returncode == 0)
    return run


def results_of(hlslc: Program, source: str, *args: str) -> list[Json]:
    return list(run_of(hlslc, {"a.hlsl": source}, "-fsyntax-only", "a.hlsl", *args)["results"])


def place(location: Json) -> tuple[str, int, int, int]:
    physical = location["physicalLocation"]
    uri, region = physical["artifactLocation"]["uri"], physical["region"]
    return uri, region["startLine"], region["startColumn"], region["endColumn"]


def notifications(run: Json) -> list[tuple[str, str]]:
    listed = run["invocations"][0]["toolExecutionNotifications"]
    return [(each["level"], each["message"]["text"]) for each in listed]


def test_clean_compile_gives_an_empty_log(hlslc: Program, tmp_path: Path) -> None:
    run = run_of(hlslc, {"a.hlsl": EMPTY}, *CS, "a.hlsl", "-Fo", "a.dxil")
    assert (run["results"], notifications(run)) == ([], [])
    assert (tmp_path / "a.dxil").exists()


@pytest.mark.parametrize(
    ("line", "marked"),
    [
        ("int f() { return missing; }", "missing"),
        ("\tint f() { /* é 漢 😀 */ return missing; }", "missing"),
        ("\ufeffint f() { return missing; }\r\n", "missing"),
        ("int a = 1 😀 2;", "😀"),
        ("int a = 1.5q;", "1.5q"),
        ('#include "no such é.h"', '"no such é.h"'),
        ('[RootSignature("UAV(u0) Wrong")]' + EMPTY, "Wrong"),
        ("int f() { return mis\\\nsing; }", "mis\\"),
        ("int a <<= ", "<<="),
    ],
)
def test_region_is_the_token_in_utf16(hlslc: Program, line: str, marked: str) -> None:
    _, number, start, end = place(results_of(hlslc, line, *CS)[0]["locations"][0])
    units = line.removeprefix("\ufeff").encode("utf-16-le")
    assert number == 1
    assert units[2 * (start - 1) : 2 * (end - 1)].decode("utf-16-le") == marked


def test_macros_includes_and_notes_are_related(hlslc: Program) -> None:
    files = {
        "a.hlsl": '#define AGAIN(x) float x\n#include "my é/b.hlsli"\n',
        "my é/b.hlsli": "#define TWICE AGAIN(v)\nint v;\n  TWICE;\n",
    }
    (result,) = run_of(hlslc, files, "-fsyntax-only", "a.hlsl")["results"]
    header = "my%20%C3%A9/b.hlsli"
    assert place(result["locations"][0]) == (header, 3, 3, 8)
    assert [(place(each), each["message"]["text"]) for each in result["relatedLocations"]] == [
        ((header, 1, 21, 22), "expanded from macro 'TWICE'"),
        (("a.hlsl", 2, 1, 2), "included from here"),
        ((header, 2, 5, 6), "the earlier definition is here"),
    ]


@pytest.mark.parametrize("path", ["a#1.hlsl", "./sub/../a#1.hlsl", "{}/a#1.hlsl"])
def test_uri_leads_to_the_file(hlslc: Program, tmp_path: Path, path: str) -> None:
    files = {"a#1.hlsl": BROKEN, "sub/b": ""}
    run = run_of(hlslc, files, "-fsyntax-only", path.format(tmp_path))
    uri = place(run["results"][0]["locations"][0])[0]
    absolute = urljoin(run["originalUriBaseIds"]["PWD"]["uri"], uri)
    assert ".." not in uri
    assert absolute.startswith("file:///")
    assert absolute.endswith((tmp_path / "a#1.hlsl").as_uri().removeprefix("file://"))


@pytest.mark.parametrize(("option", "level"), [("-Wconversion", "warning"), ("-WX", "error")])
def test_warning_is_the_rule(hlslc: Program, option: str, level: str) -> None:
    (result,) = results_of(hlslc, TRUNCATES, option)
    assert (result["ruleId"], result["level"]) == ("conversion", level)


def test_users_text_is_escaped(hlslc: Program, tmp_path: Path) -> None:
    (tmp_path / "a.hlsl").write_bytes(b'#line 0 "\xe9.hlsl"\n#error {0} "\xe9\x01"\n')
    (result,) = run_of(hlslc, {}, "-fsyntax-only", "a.hlsl")["results"]
    assert result["message"]["text"].endswith('{{0}} "??"')
    assert place(result["locations"][0])[:2] == ("%E9.hlsl", 1)


@pytest.mark.parametrize("threads", ["1", "4"])
def test_batch_gives_one_log_in_the_order_of_its_jobs(hlslc: Program, threads: str) -> None:
    jobs = (
        "b.hlsl -D N={1,2,3} -Fo {N}.dxil\nnone.hlsl -Fo n.dxil\n-wrong a.hlsl\na.hlsl -Fo a.dxil"
    )
    files = {"a.hlsl": BROKEN, "b.hlsl": TRUNCATES, "jobs": jobs}
    run = run_of(hlslc, files, *CS, "--batch", "jobs", "-j", threads)
    places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert [each["artifactLocation"]["uri"] for each in places] == ["b.hlsl", "none.hlsl", "a.hlsl"]
    assert [(level, text[:6]) for level, text in notifications(run)] == [
        ("note", "jobs:2"),
        ("error", "jobs:3"),
        ("note", "jobs:4"),
    ]


@pytest.mark.parametrize("args", ["-wrong a.hlsl", "a.hlsl -T", "a.hlsl -T cs_6_0 -Fo a.hlsl"])
def test_fault_of_the_command_is_a_notification(hlslc: Program, args: str) -> None:
    run = run_of(hlslc, {"a.hlsl": EMPTY}, *args.split())
    assert [level for level, _ in notifications(run)] == ["error"]


def test_log_goes_to_the_file_of_messages(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": BROKEN})
    assert hlslc.refuses(SARIF, *CS, "a.hlsl", "-Fe", "a.sarif") == ""
    (result,) = only_run((tmp_path / "a.sarif").read_text())["results"]
    assert place(result["locations"][0]) == ("a.hlsl", 2, 5, 12)
