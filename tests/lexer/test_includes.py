"""Which file an #include finds, and how often it is read."""

from pathlib import Path

import pytest

from harness.samples import write_files
from harness.tools import Program


def words(hlslc: Program, files: dict[str, str], *args: str) -> str:
    """What the first of the files preprocesses to."""
    write_files(hlslc.cwd, files)
    text = hlslc("-P", "-Fi", "-", next(iter(files)), *args).stdout
    return " ".join(line.strip() for line in text.splitlines() if line and line[0] != "#")


def messages(hlslc: Program, files: dict[str, str], *args: str) -> str:
    write_files(hlslc.cwd, files)
    return hlslc.refuses("-P", "-Fi", "-", next(iter(files)), *args)


def test_quotes_search_the_includers_and_then_the_options(hlslc: Program) -> None:
    files = {
        "top/main.hlsl": '#include "sub/inner.h"',
        "top/sub/inner.h": '#include "a.h"\n#include "b.h"\n#include "c.h"\n#include <a.h>',
        "top/sub/a.h": "beside",
        "top/a.h": "wrong",
        "top/b.h": "includer",
        "first/b.h": "wrong",
        "first/c.h": "first",
        "second/c.h": "wrong",
        "second/a.h": "angled",
    }
    assert words(hlslc, files, "-I", "first", "-I", "second/") == "beside includer first angled"


def test_names_as_windows_users_write_them(hlslc: Program) -> None:
    source = r"""
#include "Lib\new\Thing.h"
#include "..\SRC\lib/NEW/thing.H"
#include "missing/../Lib//new/./Thing.h"
#include <thing.h>
"""
    files = {"src/main.hlsl": source, "src/Lib/new/Thing.h": "found"}
    assert words(hlslc, files, "-I", r"src\Lib\new") == "found found found found"


@pytest.mark.linux_only("Windows does not tell the cases apart")
def test_exact_spelling_wins_even_in_a_later_folder(hlslc: Program) -> None:
    files = {"main.hlsl": '#include "a.h"', "A.h": "wrong", "later/a.h": "exact"}
    assert words(hlslc, files, "-I", "later") == "exact"


@pytest.mark.linux_only("Windows does not tell the cases apart")
def test_two_matches_in_other_cases_are_both_named(hlslc: Program) -> None:
    text = messages(hlslc, {"main.hlsl": '#include "ab.h"', "Ab.h": "", "aB.h": ""})
    assert "main.hlsl:1:10: error: 'ab.h' matches both 'Ab.h' and 'aB.h'" in text


def test_missing_file_is_reported_with_its_includers(hlslc: Program) -> None:
    text = messages(hlslc, {"main.hlsl": '\n#include "a.h"', "a.h": '#include "none.h"'})
    assert "In file included from main.hlsl:2:\na.h:1:10: error: 'none.h' file not found" in text


def test_brackets_do_not_look_beside_the_file(hlslc: Program) -> None:
    assert '"quotes"' in messages(hlslc, {"src/main.hlsl": "#include <a.h>", "src/a.h": ""})


def test_folder_of_the_same_name_is_passed_over(hlslc: Program) -> None:
    files = {"main.hlsl": '#include "a"', "a/other": "", "inc/a": "file"}
    assert words(hlslc, files, "-I", "inc") == "file"


def test_computed_names_and_has_include(hlslc: Program) -> None:
    source = """
#define TEXT(x) #x
#define ANGLED <dir/a.h>
#include TEXT(dir/a.h)
#include ANGLED
#if __has_include("dir/a.h") && __has_include(ANGLED) && !__has_include(<none.h>)
answered
#endif
"""
    assert words(hlslc, {"main.hlsl": source, "dir/a.h": "a"}, "-I.") == "a a answered"


def test_pragma_once_goes_by_the_file_not_its_name(hlslc: Program, tmp_path: Path) -> None:
    (tmp_path / "link.h").symlink_to("a.h")
    source = "".join(f'#include "{name}"\n' for name in ("a.h", "./a.h", "link.h", "A.H", "copy.h"))
    files = {"main.hlsl": source, "a.h": "#pragma once\nx", "copy.h": "#pragma once\nx"}
    assert words(hlslc, files) == "x x"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("// a guard\n#ifndef G\n#define G\nx\n#endif // G\n", "x x"),
        ("#ifndef G\n#define G\nx\n#endif\nafter", "x after after x after"),
        ("before\n#ifndef G\n#define G\nx\n#endif", "before x before before x"),
        ("#ifndef G\n#define G\nx\n#else\nagain\n#endif", "x again x"),
        ("#ifndef G\nx\n#endif", "x x x"),
        ("#if !defined(G)\n#define G\nx\n#endif", "x x"),
        ("#if !defined(G) || 1\n#define G\nx\n#endif", "x x x"),
    ],
)
def test_only_a_whole_guard_spares_a_second_reading(
    hlslc: Program, header: str, expected: str
) -> None:
    source = '#include "a.h"\n#include "a.h"\n#undef G\n#include "a.h"'
    assert words(hlslc, {"main.hlsl": source, "a.h": header}) == expected


def test_conditional_ends_in_its_own_file(hlslc: Program) -> None:
    text = messages(hlslc, {"main.hlsl": '#include "a.h"\n#endif', "a.h": "#if 1"})
    assert "a.h:1:1: error: this conditional has no #endif" in text
    assert "main.hlsl:2:2: error: #endif without #if" in text
