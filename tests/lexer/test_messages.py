"""The layout of messages, and the options that choose which are shown."""

import pytest

from harness.samples import write_files
from harness.tools import Program

REDEFINITION = "#define A 1\n#define A 2\n"


def refusal(hlslc: Program, source: str, *args: str) -> str:
    write_files(hlslc.cwd, {"a.hlsl": source})
    return hlslc.refuses("-T", "cs_6_0", "a.hlsl", *args)


def test_caret_follows_tabs_and_wide_characters(hlslc: Program) -> None:
    assert refusal(hlslc, "\t/* é */ @\r\n") == (
        "a.hlsl:1:11: error: unexpected character U+0040 ('@')\n\t/* é */ @\n\t        ^\n"
    )


def test_notes_lead_from_the_use_to_the_innermost_macro(hlslc: Program) -> None:
    text = refusal(hlslc, "#define INNER @\n#define OUTER 1 INNER\n  OUTER\n")
    assert [line for line in text.splitlines() if line.startswith("a.hlsl")] == [
        "a.hlsl:3:3: error: unexpected character U+0040 ('@')",
        "a.hlsl:2:17: note: expanded from macro 'OUTER'",
        "a.hlsl:1:15: note: expanded from macro 'INNER'",
    ]


def test_line_directive_moves_messages(hlslc: Program) -> None:
    source = '#line 40 "made.fx"\n\n#error here'
    assert refusal(hlslc, source).startswith("made.fx:41:2: error: here\n#error here\n")
    assert refusal(hlslc, source, "-ignore-line-directives").startswith("a.hlsl:3:2: error")


def test_msvc_format(hlslc: Program) -> None:
    text = refusal(hlslc, "#error here", "-fdiagnostics-format=msvc")
    assert text.startswith("a.hlsl(1,2): error: here")


def test_long_line_is_cut_around_the_caret(hlslc: Program) -> None:
    _, line, caret = refusal(hlslc, "x " * 5000 + "@" + " x" * 5000).splitlines()
    assert len(line) < 300
    assert line[caret.index("^")] == "@"


def test_errors_stop_at_the_limit(hlslc: Program) -> None:
    text = refusal(hlslc, "#error again\n" * 500)
    assert text.count("error: again") == 50
    assert "a.hlsl:51:2: error: too many errors" in text


@pytest.mark.parametrize(
    ("source", "args", "kind"),
    [
        (REDEFINITION, "", "warning"),
        (REDEFINITION, "-Wno-macro-redefined", None),
        (REDEFINITION, "-Wno-everything", None),
        (REDEFINITION, "-no-warnings", None),
        (REDEFINITION, "-Wno-macro-redefined -Wmacro-redefined", "warning"),
        (REDEFINITION, "-Wno-some-warning-of-dxc", "warning"),
        (REDEFINITION, "-WX", "error"),
        (REDEFINITION, "-Werror=macro-redefined", "error"),
        (REDEFINITION, "-WX -Wno-error=macro-redefined", "warning"),
        ("#pragma foo", "", None),
        ("#pragma foo", "-Wall", "warning"),
        ("#if X\n#endif", "-Wundef", "warning"),
        ('#pragma message("note")', "-WX", "warning"),
    ],
)
def test_warning_options(hlslc: Program, source: str, args: str, kind: str | None) -> None:
    write_files(hlslc.cwd, {"a.hlsl": source + '\n#define RS ""'})
    done = hlslc.run("-T", "rootsig_1_1", "-E", "RS", "a.hlsl", "-Fo", "out", *args.split())
    assert (done.returncode != 0) == (kind == "error")
    assert f": {kind}: " in done.stderr if kind else not done.stderr


def test_pragma_in_a_header_holds_after_it_but_not_before(hlslc: Program) -> None:
    files = {
        "a.hlsl": 'float2 f(float3 v) { return v; }\n#include "quiet.h"\n'
        "float2 g(float3 v) { return v; }\n[numthreads(1, 1, 1)] void main() {}",
        "quiet.h": '#pragma dxc diagnostic ignored "-Wconversion"',
    }
    write_files(hlslc.cwd, files)
    text = hlslc("-T", "cs_6_0", "a.hlsl", "-Fo", "out").stderr
    assert "a.hlsl:1:" in text
    assert "a.hlsl:3:" not in text


@pytest.mark.linux_only("Windows allows no such name")
def test_a_line_break_in_a_path_does_not_end_the_message(hlslc: Program) -> None:
    write_files(hlslc.cwd, {"a\nb.hlsl": '#include "c.h"', "c.h": "#error here"})
    text = hlslc.refuses("-T", "cs_6_0", "a\nb.hlsl")
    assert text.startswith("In file included from a\\0Ab.hlsl:1:\nc.h:1:2: error: here\n")
