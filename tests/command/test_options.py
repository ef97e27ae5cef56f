"""How options are spelled, and which are refused."""

import re
from pathlib import Path

import pytest

from harness.samples import BROKEN, CS, EMPTY, STORE_N, TRUNCATES, write_files
from harness.tools import ROOT, Program, container_parts, validate


@pytest.fixture(autouse=True)
def _shaders(tmp_path: Path) -> None:
    files = {"n.hlsl": STORE_N, "a.hlsl": EMPTY, "broken.hlsl": BROKEN, "warns.hlsl": TRUNCATES}
    write_files(tmp_path, files)


def compiled(hlslc: Program, *args: str | Path) -> bytes:
    hlslc("-Fo", "out.dxil", *args)
    return (hlslc.cwd / "out.dxil").read_bytes()


@pytest.mark.parametrize(
    "args",
    [
        "-Tcs_6_0 -Eother -DN=7 n.hlsl",
        "-T=cs_6_0 -E=other -D=N=7 -HV=2021 n.hlsl",
        "/T cs_6_0 /E other /D N=7 n.hlsl",
        "n.hlsl /Tcs_6_0 /Eother /DN=7 /nologo /Vd /Ges",
        "-T cs_6_6 -T cs_6_0 -E main -E other -Od -O3 -D N=7 -- n.hlsl",
        "-T cs_6_0 -E other -D N=7 -HV2021 -fvk-use-dx-layout -Wno-such-warning n.hlsl",
    ],
)
def test_spellings_mean_the_same(hlslc: Program, args: str) -> None:
    expected = compiled(hlslc, *CS, "-E", "other", "-D", "N=7", "n.hlsl")
    assert compiled(hlslc, *args.split()) == expected
    assert compiled(hlslc, *CS, "-E", "other", "-D", "N=8", "n.hlsl") != expected


def test_absolute_path_is_no_option(hlslc: Program, tmp_path: Path) -> None:
    assert compiled(hlslc, *CS, tmp_path / "a.hlsl") == compiled(hlslc, *CS, "a.hlsl")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("-T cs_6_0 a.hlsl -enable-16bit-type", "did you mean '-enable-16bit-types'?"),
        ("-T cs_6_0 a.hlsl -qqqqqqqq", "unknown option '-qqqqqqqq'"),
        ("-T cs_6_0 a.hlsl -spirv", "-spirv is not supported"),
        ("-T cs_6_0 a.hlsl -ftime-trace=t.json", "-ftime-trace is not supported"),
        ("-T cs_6_0 a.hlsl -Fo", "expected <file> after -Fo"),
        ("-T cs_6_0", "no input file"),
        ("-T cs_6_0 a.hlsl n.hlsl", "expected one input file"),
        ("a.hlsl", "no target profile"),
        ("-T gs_6_0 a.hlsl", "hlslc compiles"),
        ("-T cs_6_10 a.hlsl", "'cs_6_10' is not supported"),
        ("-T lib_6_2 a.hlsl", "'lib_6_2' is not supported"),
        ("-T cs_6_0 a.hlsl -HV 2019", "found '2019'"),
        ("-T cs_6_0 a.hlsl -enable-16bit-types", "needs shader model 6.2"),
        ("-T cs_6_2 a.hlsl -enable-16bit-types -HV 2017", "HLSL 2018"),
        ("-T cs_6_0 a.hlsl -denorm ftz", "needs shader model 6.2"),
        ("-T cs_6_2 a.hlsl -denorm flush", "any, preserve or ftz"),
        ("-T cs_6_8 a.hlsl -validator-version 1.7", "needs -validator-version 1.8"),
        ("-T cs_6_0 a.hlsl -validator-version 1.5", "1.6 to 1.9"),
        ("-T cs_6_0 a.hlsl -auto-binding-space -1", "expected a number"),
        ("-T cs_6_0 a.hlsl -Zpr -Zpc", "exclude each other"),
        ("-T cs_6_0 a.hlsl -Vn name", "-Vn needs -Fh"),
        ("-T cs_6_0 a.hlsl -Qembed_debug", "needs -Zi"),
        ("-T cs_6_0 a.hlsl -export-shaders-only", "library profile"),
    ],
)
def test_bad_command_line(hlslc: Program, args: str, message: str) -> None:
    errors = hlslc.refuses(*args.split())
    assert errors.startswith("hlslc: error: ")
    assert message in errors


def test_missing_input(hlslc: Program) -> None:
    assert hlslc.refuses(*CS, "absent.hlsl").startswith("absent.hlsl: error: cannot read")


def test_old_profile_is_promoted(hlslc: Program) -> None:
    assert "compiling cs_5_1 as cs_6_0" in hlslc("-T", "cs_5_1", "a.hlsl", "-Fo", "o").stderr
    assert compiled(hlslc, "-T", "cs_5_1", "a.hlsl") == compiled(hlslc, *CS, "a.hlsl")


def test_every_option_of_dxc_is_known(hlslc: Program, dxc: Program) -> None:
    text = re.sub(r"Rewriter Options:.*?\n\n", "", dxc("--help-hidden").stdout, flags=re.S)
    options = re.findall(r"^  (--?[\w?=-]+)", text, re.M)
    assert len(options) > 100
    unknown = [name for name in options if "error: unknown" in hlslc.run(name, "value").stderr]
    assert unknown == []


@pytest.mark.linux_only("Windows has no manual pages")
def test_help_manual_and_docs_list_the_same_options(hlslc: Program, build: Path) -> None:
    page = (build / "packaging/options.md").read_text()
    assert (ROOT / "docs/options.md").read_text() == page, "run `ninja -C build update-docs`"
    help_text = hlslc("--help").stdout
    manual = (build / "packaging/hlslc.1").read_text().replace("\\-", "-")
    names = re.findall(r"`(-[\w?=-]+)", page)
    assert len(names) > 100
    assert [name for name in names if name not in help_text or name not in manual] == []


def test_version(hlslc: Program) -> None:
    assert re.fullmatch(r"hlslc \d+\.\d+\.\d+\n", hlslc("--version").stdout)


def test_warning_options(hlslc: Program) -> None:
    args = [*CS, "warns.hlsl", "-Fo", "out.dxil"]
    assert re.match(r"warns.hlsl:3:\d+: warning: ", hlslc(*args).stderr)
    assert hlslc(*args, "-no-warnings").stderr == ""
    assert re.match(r"warns.hlsl:3:\d+: error: ", hlslc.refuses(*args, "-WX"))


def test_message_formats(hlslc: Program) -> None:
    args = [*CS, "broken.hlsl"]
    assert hlslc.refuses(*args, "-fdiagnostics-format=msvc").startswith("broken.hlsl(2,5): error")
    assert "\x1b[" in hlslc.refuses(*args, "-fdiagnostics-color")
    assert "\x1b[" not in hlslc.refuses(*args)


def test_private_data(hlslc: Program, tmp_path: Path) -> None:
    (tmp_path / "note").write_bytes(b"build 42")
    hlslc(*CS, "a.hlsl", "-setprivate", "note", "-Fo", "with.dxil")
    validate(tmp_path / "with.dxil")
    assert container_parts((tmp_path / "with.dxil").read_bytes())["PRIV"] == b"build 42"
    hlslc("-dumpbin", "with.dxil", "-getprivate", "back")
    assert (tmp_path / "back").read_bytes() == b"build 42"
    assert compiled(hlslc, "-dumpbin", "with.dxil", "-Qstrip_priv") == compiled(
        hlslc, *CS, "a.hlsl"
    )


def test_time_report_names_each_stage(hlslc: Program) -> None:
    report = hlslc(*CS, "a.hlsl", "-Fo", "out.dxil", "-ftime-report").stdout
    stages = re.findall(r"^; +(\w+) +[\d.]+ ms", report, re.M)
    assert " ".join(stages) == "preprocess parse check emit optimize lower container outputs total"


def test_an_empty_value_leaves_its_option_out(hlslc: Program, tmp_path: Path) -> None:
    before = set(tmp_path.iterdir())
    unset = ["-D", "", "-E", "", "-Fh", "", "-Fd", ""]
    hlslc("-T", "cs_6_0", "a.hlsl", "-Fo", "new.dxil", *unset)
    assert set(tmp_path.iterdir()) - before == {tmp_path / "new.dxil"}
