"""A shader gives the same container however it was saved."""

from collections.abc import Callable

import pytest

from harness.tools import Program

HEADER = """#ifndef HEADER // größe
#define HEADER
#define SUM(a, b) \\
    ((a) + (b))
#if 0 /* “quoted” */
#error
#endif
#endif
"""
SHADER = """#include "header.h"
RWByteAddressBuffer Out; // café
[numthreads(1, 1, 1)]
void main() { Out.Store(0, SUM(__LINE__, 2)); }
"""
FORMS: dict[str, Callable[[str], bytes]] = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 le": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16 be": lambda text: ("\ufeff" + text.replace("é", "\U0001f600")).encode("utf-16-be"),
    "code page": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "terminator": lambda text: text.encode() + b"\0",
}


def compile_saved(hlslc: Program, name: str, save: Callable[[str], bytes]) -> bytes:
    path = hlslc.cwd / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(save(SHADER))
    path.with_name("header.h").write_bytes(save(HEADER))
    hlslc("-T", "cs_6_0", name, "-Fo", "out.dxil")
    return (hlslc.cwd / "out.dxil").read_bytes()


@pytest.mark.parametrize("form", FORMS)
def test_same_container(hlslc: Program, form: str) -> None:
    clean = compile_saved(hlslc, "clean.hlsl", str.encode)
    assert compile_saved(hlslc, "mes données/effet é.txt", FORMS[form]) == clean


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (SHADER.encode("utf-16-le"), "a.hlsl:1:1: error: this is not text, or is UTF-16 without"),
        (b"\xff\xfe\x00\xd8a\x00", "starts as UTF-16 text, but is damaged"),
        (b"\xff\xfea\x00b", "starts as UTF-16 text, but is damaged"),
        ("int café;".encode("cp1252"), "a.hlsl:1:8: error: unexpected character byte 0xE9"),
    ],
)
def test_unreadable_text_is_explained(hlslc: Program, contents: bytes, message: str) -> None:
    (hlslc.cwd / "a.hlsl").write_bytes(contents)
    assert message in hlslc.refuses("-T", "cs_6_0", "a.hlsl")
